//! A report on one position, for somebody who is not playing it.

use std::collections::BTreeMap;

use board::Board;
use engine::{Candidate, Insight, Value};
use square::Place;

use crate::coach::passage::ordinal;
use crate::coach::{Coach, Diagram, Passage, a_count, a_standing, signed};

/// How many moves are listed, and how many unproved ones are ranked on the board.
const MAX_LISTED: usize = 5;
const MAX_RANKED: usize = 9;

/// On a wider board, a word in every square would not fit a screen.
const WIDEST_WITH_WORDS: usize = 9;

impl Coach {
    /// The board, the verdict, the best move, the line and the best few moves.
    /// The board shows every move's worth if `insight` has that, and else the line.
    pub fn analysis(&self, board: &Board, insight: &Insight) -> Vec<Passage> {
        let deed = self.explain_in_full(insight, board);
        let mut lines = vec![
            self.verdict(board, insight),
            format!(
                "Best move: {}, which {deed}.",
                self.label(insight.advice.best, board)
            ),
        ];
        lines.extend(self.warning(insight, board));
        if insight.line.len() > 1 {
            let moves = self.numbered(board, board.turn(), &insight.line);
            lines.push(format!("Line: {moves}."));
        }
        lines.extend(self.on_overlines_and_fouls(board, &insight.line));
        if insight.candidates.len() > 1 {
            let listed: Vec<String> = insight
                .candidates
                .iter()
                .take(MAX_LISTED)
                .map(|it| format!("{} ({})", self.label(it.place, board), worth(it)))
                .collect();
            lines.push(format!("Candidates: {}.", listed.join(", ")));
        }
        let mut diagram = Diagram::of_line(board, &insight.line);
        if !insight.moves.is_empty() {
            let is_brief = board.size().width() > WIDEST_WITH_WORDS;
            diagram.notes = worth_of_moves(insight, is_brief);
            lines.push(self.legend(board, insight, is_brief));
        }
        let mut passages = vec![Passage::Diagram(diagram)];
        passages.extend(lines.into_iter().map(Passage::Text));
        passages
    }

    fn verdict(&self, board: &Board, insight: &Insight) -> String {
        let mover = self.name(board.turn());
        let within = insight.within.map(|moves| a_count(moves, &insight.line));
        let verdict = match (insight.advice.value, within) {
            (Some(value), Some(moves)) => format!("{} in {moves} (proved).", word(value)),
            (Some(value), None) => format!("{} (proved).", word(value)),
            (None, _) => {
                let why = match board.rules().seats() {
                    2 => "no proof was found",
                    _ => "nothing is proved for more than two players",
                };
                let (standing, number) = (a_standing(insight.estimate), signed(insight.estimate));
                format!(
                    "unknown ({why}). {mover} seems to stand {standing}: {number} on a scale from -1 to 1."
                )
            }
        };
        format!("Verdict for {mover}, who is to move: {verdict}")
    }

    fn legend(&self, board: &Board, insight: &Insight, is_brief: bool) -> String {
        let mover = self.name(board.turn());
        let mut sentences = Vec::new();
        if insight.moves.values().any(Option::is_some) {
            sentences.push(match is_brief {
                true => format!(
                    "W, D and L mark the moves that are proved to win, draw and lose for {mover}."
                ),
                false => {
                    format!("A word shows what playing there is proved to be worth to {mover}.")
                }
            });
        }
        if insight.moves.values().any(Option::is_none) {
            sentences.push(
                "The best of the unproved moves are ranked by estimate, from 1st.".to_owned(),
            );
        }
        sentences.join(" ")
    }
}

fn word(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

/// `draw`, or `+0.25`.
fn worth(candidate: &Candidate) -> String {
    candidate
        .value
        .map_or_else(|| signed(candidate.estimate), |it| word(it).to_owned())
}

fn worth_of_moves(insight: &Insight, is_brief: bool) -> BTreeMap<Place, String> {
    let note = |value| match is_brief {
        true => word(value)[..1].to_uppercase(),
        false => word(value).to_owned(),
    };
    let proved = insight
        .moves
        .iter()
        .filter_map(|(&place, &value)| Some((place, note(value?))));
    let unproved = insight.candidates.iter().filter(|it| it.value.is_none());
    let ranked = unproved
        .zip(1..=MAX_RANKED)
        .map(|(it, rank)| (it.place, ordinal(rank)));
    proved.chain(ranked).collect()
}
