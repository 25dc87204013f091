use std::ops::Range;

use super::square::Square;
use super::{spaced, walled};
use crate::printed::line::{Column, Line};
use crate::printed::sign::Sign;

/// A guess at where a board's columns lie.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Columns {
    pub(super) start: Column,
    /// From the start of one to the start of the next.
    pub(super) step: Column,
    pub(super) count: usize,
    pub(super) parting: Parting,
}

/// What tells one square of a row from the next.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Parting {
    /// This text stands between squares of this width, which may be blank.
    Wall { text: String, width: Column },
    /// Nothing does, so every square has a sign, over its first column.
    Space,
}

impl Columns {
    /// The columns of square `x`, which may be just off the board.
    pub(super) fn area(&self, x: isize) -> Range<Column> {
        let start = self.start + x * self.step;
        match self.parting {
            Parting::Wall { width, .. } => start..start + width,
            Parting::Space => start..start + 1,
        }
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

    /// The squares of `line`, whose `signs` these are, if it can be a row.
    pub(super) fn read(&self, line: &Line, signs: &[Sign]) -> Option<Vec<Square>> {
        match &self.parting {
            Parting::Wall { text, .. } => walled::read(self, text, line),
            Parting::Space => spaced::read(self, line, signs),
        }
    }
}
