//! Where a square is, and what is in it.

use std::fmt;

/// Where a square is, as (x, y). The top left is (0, 0).
pub type Place = (usize, usize);

/// Whose square it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    X,
    O,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    Empty,
    Marked(Mark),
}

impl Mark {
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

impl Square {
    pub fn mark(self) -> Option<Mark> {
        match self {
            Square::Empty => None,
            Square::Marked(mark) => Some(mark),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mark::X => write!(f, "X"),
            Mark::O => write!(f, "O"),
        }
    }
}
