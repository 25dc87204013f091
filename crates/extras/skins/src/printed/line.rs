//! Looking along a line for squares.

use std::ops::Range;

use super::glyph::is_blank;
pub(crate) use crate::drawing::line::Line;

/// Columns count from 0. They are signed because the first square of a board
/// with no frame may begin left of the margin.
pub(crate) type Column = isize;

impl Line {
    /// The text in `column`, which is empty just after a wide character.
    pub(crate) fn glyph(&self, column: Column) -> &str {
        self.at(column).text()
    }

    /// The glyph that covers `column`, even if it starts before.
    pub(crate) fn over(&self, column: Column) -> &str {
        match self.glyph(column) {
            "" => self.over(column - 1),
            glyph => glyph,
        }
    }

    pub(crate) fn end(&self) -> Column {
        self.width().cast_signed()
    }

    /// The first column from `start` on whose glyph is not `alike`.
    pub(crate) fn run_end(&self, start: Column, alike: impl Fn(&str) -> bool) -> Column {
        let end = (start..self.end()).find(|&column| !alike(self.over(column)));
        end.unwrap_or(self.end().max(start))
    }

    /// `all` without those at each end whose glyph is `spare`.
    pub(crate) fn trim(&self, all: Range<Column>, spare: impl Fn(&str) -> bool) -> Range<Column> {
        let mut kept = all.clone().filter(|&it| !spare(self.over(it)));
        let first = kept.next();
        first.map_or(all.start..all.start, |it| {
            it..kept.next_back().unwrap_or(it) + 1
        })
    }

    /// From the first column that is not blank to the last.
    pub(crate) fn inked(&self) -> Range<Column> {
        self.trim(0..self.end(), is_blank)
    }

    /// Writes a narrow `glyph` in each of `columns`.
    pub(crate) fn write(&mut self, columns: Range<Column>, glyph: &str) {
        let [start, end] = [columns.start, columns.end].map(|it| it.max(0).cast_unsigned());
        self.fill(start..end, Line::read(glyph).at(0));
    }
}
