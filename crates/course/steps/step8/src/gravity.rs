use board::{Board, Variant};
use square::Place;

/// A mark needs the bottom edge, or another mark, below it.
pub struct Gravity;

impl Variant for Gravity {
    fn allows(&self, board: &Board, (x, y): Place) -> bool {
        y + 1 == board.rules().height() || board.mark_at((x, y + 1)).is_some()
    }

    fn why_not(&self) -> &'static str {
        "a mark there would fall"
    }
}
