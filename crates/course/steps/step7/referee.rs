//! What a board can answer: that a move is refused, or that the game is over.

use std::fmt;

use crate::square::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won(Mark),
    Drawn,
}

#[derive(Debug)]
pub enum MoveError {
    OffTheBoard,
    Taken,
    /// The variant forbids it, for this reason.
    NotAllowed(&'static str),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MoveError::OffTheBoard => write!(f, "there is no such square"),
            MoveError::Taken => write!(f, "that square is taken"),
            MoveError::NotAllowed(reason) => write!(f, "{reason}"),
        }
    }
}
