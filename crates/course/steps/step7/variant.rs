use crate::board::Board;
use crate::referee::Outcome;
use crate::square::Place;

/// A change to the rules. Each method has a default, which is the standard game.
pub trait Variant {
    /// Whether this empty square may be played now.
    fn allows(&self, _board: &Board, _place: Place) -> bool {
        true
    }

    /// What to tell somebody whose square is not allowed.
    fn why_not(&self) -> &'static str {
        "that square is not allowed now"
    }

    /// How the last move has ended the round, if it has. With no move left, the board draws.
    fn judge(&self, board: &Board) -> Option<Outcome> {
        let mover = board.turn().other();
        if board.has_line(mover) {
            Some(Outcome::Won(mover))
        } else {
            None
        }
    }
}

/// The game with no change.
pub struct Standard;

impl Variant for Standard {}
