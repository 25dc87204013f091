use unicode_width::UnicodeWidthStr;

use super::anchor::Anchor;
use super::axis::{Axis, Span};
use super::numbering::{Nth, Numbering};

/// A set of labels that count, told by where the first of them was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) numbering: Numbering,
    pub(crate) line: usize,
    pub(crate) columns: Span,
    /// The columns that a longer label may cover without harm.
    pub(crate) room: Span,
    pub(crate) anchor: Anchor,
    /// What clings to each label, like the brackets of `(1)`.
    pub(crate) brackets: (&'static str, &'static str),
}

impl Label {
    pub(crate) fn text(&self, x: Nth, y: Nth) -> String {
        [self.brackets.0, &self.numbering.text(x, y), self.brackets.1].concat()
    }

    /// The row that it counts on `line`, if it is on that line when the rows lie as in `down`.
    pub(crate) fn row_on(&self, line: usize, down: Axis) -> Option<usize> {
        let offset = line.checked_sub(self.line)?;
        let (_, rows) = self.numbering.counts(1, down.count);
        Some(offset / down.step).filter(|y| offset.is_multiple_of(down.step) && *y < rows)
    }

    /// The width of the longest on a board of this size, which is in a corner.
    pub(crate) fn longest(&self, columns: usize, rows: usize) -> usize {
        let width = |x, y| self.text(Nth(x, columns), Nth(y, rows)).width();
        let in_row = |y| width(0, y).max(width(columns - 1, y));
        in_row(0).max(in_row(rows - 1))
    }
}
