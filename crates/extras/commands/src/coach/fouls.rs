//! What only exact and renju give a coach to say.

use board::{Board, Direction};
use engine::Survey;
use square::{Mark, Place};
use variants::{Known, RenjuBoard, RulesExt};

use crate::coach::Coach;

impl Coach {
    /// Sentences on `board`, from which `line` is proved if it is not empty.
    pub(crate) fn on_overlines_and_fouls(&self, board: &Board, line: &[Place]) -> Vec<String> {
        if !board.rules().is(Known::Exact) && !board.rules().is(Known::Renju) {
            return Vec::new();
        }
        let survey = Survey::of(board);
        let idle_fours = board
            .rules()
            .marks()
            .filter_map(|it| self.idle_four(board, &survey, it));
        Vec::from_iter(self.forced_foul(board, line).into_iter().chain(idle_fours))
    }

    /// How a winning `line` ends, if that is with a four that Black may not block.
    pub(crate) fn forced_foul(&self, board: &Board, line: &[Place]) -> Option<String> {
        let [before @ .., _, block] = line else {
            return None;
        };
        let mut end = board.clone();
        before.iter().try_for_each(|&it| end.play(it)).ok()?;
        let foul = self.typing.foul(&end.foul_at(*block)?, board);
        let (black, block) = (self.name(end.turn()), self.label(*block, board));
        Some(match before {
            [] => format!("{black} may not block at {block}: that would make {foul}."),
            _ => format!(
                "It ends by forcing {black} onto a forbidden square: the block at {block} would make {foul}."
            ),
        })
    }

    /// A new line of `mark`'s that looks like a threat, but would be too long.
    fn idle_four(&self, board: &Board, survey: &Survey, mark: Mark) -> Option<String> {
        let (rules, moves) = (board.rules(), board.moves());
        let recent = &moves[moves.len().saturating_sub(rules.seats())..];
        let is_new = |place: &Place| {
            let mut near = rules.lines_through(*place).flat_map(|line| line.places());
            moves.is_empty()
                || near.any(|it| recent.contains(&it) && board.mark_at(it) == Some(mark))
        };
        let place = survey.overlong_places(mark).into_iter().find(is_new)?;
        let (name, length) = (self.name(mark), rules.line_length(Direction::Across));
        let result = if rules.is(Known::Renju) {
            "is forbidden"
        } else {
            "does not win"
        };
        Some(format!(
            "{} is no threat of {name}'s: it would make more than {length} in a row, which {result}.",
            self.label(place, board)
        ))
    }
}
