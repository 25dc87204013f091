use board::{Board, Outcome, Variant};

/// Whoever completes a line loses.
pub struct Misere;

impl Variant for Misere {
    fn judge(&self, board: &Board) -> Option<Outcome> {
        if board.has_line(board.turn().other()) {
            Some(Outcome::Won(board.turn()))
        } else {
            None
        }
    }
}
