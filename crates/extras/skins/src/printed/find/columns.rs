use std::ops::Range;

use crate::printed::line::Column;
use crate::printed::sign::Sign;

/// A guess at where a board's columns lie.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Columns {
    pub(super) start: Column,
    /// From the start of one to the start of the next.
    pub(super) step: Column,
    pub(super) count: usize,
    /// What stands between the squares, which may then be blank. With no wall every
    /// square has a sign, over its first column.
    pub(super) wall: Option<String>,
    pub(super) width: Column,
}

impl Columns {
    /// The columns of square `x`, which may be just off the board.
    pub(super) fn area(&self, x: isize) -> Range<Column> {
        let start = self.start + x * self.step;
        start..start + self.width
    }

    pub(super) fn all(&self) -> Range<isize> {
        0..self.count.cast_signed()
    }

    /// From the first square to the last.
    pub(super) fn span(&self) -> Range<Column> {
        self.start..self.area(self.all().end - 1).end
    }

    /// The same guess, with its first square at `left`, and `more` squares at its right.
    pub(super) fn resized(&self, left: isize, more: isize) -> Columns {
        Columns {
            start: self.area(left).start,
            count: self.count.saturating_add_signed(more - left),
            ..self.clone()
        }
    }
}

/// What a program printed in one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Square {
    Blank,
    /// Nothing but the underscores that are also the rule below it: `|___|`.
    Floor,
    Sign(Sign),
    /// A number in a corner, which leaves room for a mark on another line.
    CornerNumber,
}

impl Square {
    pub(super) fn sign(&self) -> Option<&Sign> {
        match self {
            Square::Sign(sign) => Some(sign),
            _ => None,
        }
    }

    pub(super) fn looks_like(&self, other: &Square) -> bool {
        match (self, other) {
            (Square::Sign(one), Square::Sign(other)) => one.text == other.text,
            _ => self == other,
        }
    }
}

/// The signs of `squares`, if each has one.
pub(super) fn all_signs<'a>(
    squares: impl IntoIterator<Item = &'a Square>,
) -> Option<Vec<&'a Sign>> {
    squares.into_iter().map(Square::sign).collect()
}
