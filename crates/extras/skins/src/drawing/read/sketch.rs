use text::excerpt;

use crate::drawing::axis::{Axis, Span, union};
use crate::drawing::error::DrawingError;
use crate::drawing::line::Line;

/// A picture being taken apart. Each step lifts something off its lines.
#[derive(Clone)]
pub(crate) struct Sketch {
    pub(crate) lines: Vec<Line>,
    pub(crate) across: Axis,
    pub(crate) down: Axis,
    /// The number that the first line has in its file.
    pub(super) first_number: usize,
}

impl Sketch {
    pub(super) fn number(&self, line: usize) -> usize {
        self.first_number + line
    }

    pub(super) fn miscount(&self, line: usize, label: &str) -> DrawingError {
        DrawingError::Miscount(self.number(line), excerpt(label))
    }

    pub(super) fn misplaced(&self, line: usize, words: &str) -> DrawingError {
        DrawingError::WordAmongSquares(self.number(line), excerpt(words.trim()))
    }

    /// There is always a column after the last slot, for a bracket.
    pub(super) fn width(&self) -> usize {
        let widths = self.lines.iter().map(Line::width);
        widths.fold(self.across.span().end + 1, usize::max)
    }

    /// The columns that the rows, and the lines between them, cover.
    pub(super) fn board(&self) -> Span {
        let inner = self.lines[self.down.span()].iter();
        let extents = inner.filter(|line| !line.is_blank()).map(Line::extent);
        extents.fold(self.across.span(), union)
    }

    /// Whether `line` is above the first row of slots or below the last.
    pub(super) fn is_outer(&self, line: usize) -> bool {
        !self.down.span().contains(&line)
    }

    pub(super) fn has_slots(&self, line: usize) -> bool {
        self.down.slot_at(line).is_some()
    }

    /// The lines above the slots and those below, each from the board outwards.
    pub(super) fn outer_lines(&self) -> [Vec<usize>; 2] {
        let below = self.down.span().end..self.lines.len();
        [(0..self.down.start).rev().collect(), below.collect()]
    }

    /// The line next to outer `line`, on the side of the board.
    pub(super) fn inner_neighbour(&self, line: usize) -> &Line {
        let is_above = line < self.down.start;
        &self.lines[if is_above { line + 1 } else { line - 1 }]
    }
}
