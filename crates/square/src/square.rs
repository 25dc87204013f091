use crate::Mark;

/// One square of the board. It knows its mark and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Nobody has played here.
    Empty,
    /// Somebody has, and left this mark.
    Marked(Mark),
}

impl Square {
    /// The mark in this square, if it has one.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Square::Empty => None,
            Square::Marked(mark) => Some(mark),
        }
    }
}
