use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::drawing::axis::Axis;
use crate::drawing::numbering::{Numbering, Spot};

/// Which part of a label or of a title stays put when its surroundings grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Left,
    Centre,
    Right,
}

/// A set of labels that count, told by where the first of them was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) numbering: Numbering,
    pub(crate) line: usize,
    pub(crate) columns: Range<usize>,
    /// The columns that a longer label may cover without harm.
    pub(crate) field: Range<usize>,
    pub(crate) anchor: Anchor,
    /// What clings to each label, like the brackets of `(1)`.
    pub(crate) before: String,
    pub(crate) after: String,
}

impl Label {
    pub(crate) fn text(&self, spot: Spot) -> String {
        format!("{}{}{}", self.before, self.numbering.text(spot), self.after)
    }

    /// The row that it counts on `line`, if it is on that line when the rows lie as in `down`.
    pub(crate) fn row_on(&self, line: usize, down: Axis) -> Option<usize> {
        let offset = line.checked_sub(self.line)?;
        let rows = if self.numbering.goes_down() {
            down.count
        } else {
            1
        };
        let y = offset / down.step;
        (offset.is_multiple_of(down.step) && y < rows).then_some(y)
    }

    /// The width of the longest on a board of this size, which is in a corner.
    pub(crate) fn longest(&self, columns: usize, rows: usize) -> usize {
        let mut longest = 0;
        for x in [0, columns - 1] {
            for y in [0, rows - 1] {
                let spot = Spot {
                    x,
                    y,
                    columns,
                    rows,
                };
                longest = longest.max(self.text(spot).width());
            }
        }
        longest
    }
}
