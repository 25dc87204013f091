//! Advice to the player whose turn it is.

use board::Board;
use engine::{Insight, Value};
use player::Notation;
use square::Place;

use crate::coach::{Coach, Passage, a_count, a_result, a_standing};

impl Coach {
    /// The best move, what it does, what it guards against, and who stands better.
    pub fn full_hint(&self, board: &Board, insight: &Insight) -> String {
        let square = self.typing.name(insight.advice.best, board);
        let deed = self.explain_in_full(insight, board);
        let mut sentences = vec![format!("Hint: {square} {deed}.")];
        sentences.extend(self.warning(insight, board));
        let within = insight.within.map(|moves| a_count(moves, &insight.line));
        sentences.push(match (insight.advice.value, within) {
            (Some(Value::Win), Some(moves)) => format!("Proved: it wins in {moves}."),
            (Some(Value::Loss), Some(moves)) => {
                format!("Proved: against best play you lose in {moves}.")
            }
            (Some(value), _) => proved(value),
            (None, _) => {
                let standing = a_standing(insight.estimate);
                format!("You seem to stand {standing}. This is not proved.")
            }
        });
        sentences.extend(self.on_overlines_and_fouls(board, &insight.line));
        sentences.join(" ")
    }

    /// Shows how play goes on from `board`: by the proved line of `insight`,
    /// or by `likely` if it has none.
    pub fn show_line(&self, board: &Board, insight: &Insight, likely: &[Place]) -> Vec<Passage> {
        let (line, heading) = match insight.advice.value {
            _ if insight.line.is_empty() => (likely, "Play might go on"),
            Some(Value::Win) => (&insight.line[..], "The win, against the best defence found"),
            _ => (&insight.line[..], "The longest defence found"),
        };
        let moves = self.numbered(board, board.turn(), line);
        vec![
            Passage::Diagram(self.diagram(board, line)),
            Passage::Text(format!("{heading}: {moves}.")),
        ]
    }
}

fn proved(value: Value) -> String {
    format!("Proved: with best play you have {}.", a_result(value))
}
