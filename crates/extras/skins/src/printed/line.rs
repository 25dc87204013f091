//! A line of text as a terminal shows it: column by column.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::printed::glyph::is_blank;

const TAB_STOP: usize = 8;

/// Columns count from 0. They are signed because the first square of a board
/// with no frame may begin left of the margin.
pub(crate) type Column = isize;

/// One glyph a column. The column after a wide one is empty, and the line goes
/// on with blanks both ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    glyphs: Vec<String>,
}

impl Line {
    pub(crate) fn all(text: &str) -> Vec<Line> {
        text.lines().map(Line::read).collect()
    }

    pub(crate) fn join(lines: &[Line]) -> String {
        lines.iter().map(|it| it.glyphs.concat() + "\n").collect()
    }

    pub(crate) fn read(text: &str) -> Line {
        let mut glyphs = Vec::new();
        for grapheme in text.graphemes(true) {
            match grapheme {
                "\t" => {
                    let stop = (glyphs.len() + 1).next_multiple_of(TAB_STOP);
                    glyphs.resize(stop, " ".to_owned());
                }
                // The three no-break spaces.
                "\u{a0}" | "\u{2007}" | "\u{202f}" => glyphs.push(" ".to_owned()),
                _ if grapheme.width() == 2 => glyphs.extend([grapheme.to_owned(), String::new()]),
                _ => glyphs.push(grapheme.to_owned()),
            }
        }
        Line { glyphs }
    }

    pub(crate) fn at(&self, column: Column) -> &str {
        let index = usize::try_from(column).ok();
        index
            .and_then(|it| self.glyphs.get(it))
            .map_or(" ", |it| it)
    }

    /// The glyph that covers `column`, even if it starts in the one before.
    pub(crate) fn over(&self, column: Column) -> &str {
        match self.at(column) {
            "" => self.at(column - 1),
            glyph => glyph,
        }
    }

    pub(crate) fn width(&self) -> Column {
        self.glyphs.len().cast_signed()
    }

    pub(crate) fn text(&self, columns: Range<Column>) -> String {
        columns.map(|column| self.at(column)).collect()
    }

    /// The first column from `start` on whose glyph is not `alike`.
    pub(crate) fn run_end(&self, start: Column, alike: impl Fn(&str) -> bool) -> Column {
        let end = (start..self.width()).find(|&column| !alike(self.over(column)));
        end.unwrap_or(self.width().max(start))
    }

    /// `columns` without those at each end whose glyph is `spare`.
    pub(crate) fn trim(
        &self,
        columns: Range<Column>,
        spare: impl Fn(&str) -> bool,
    ) -> Range<Column> {
        let mut kept = columns.clone().filter(|&it| !spare(self.over(it)));
        match kept.next() {
            Some(first) => first..kept.next_back().unwrap_or(first) + 1,
            None => columns.start..columns.start,
        }
    }

    /// From the first column that is not blank to the last.
    pub(crate) fn extent(&self) -> Range<Column> {
        self.trim(0..self.width(), is_blank)
    }

    /// Writes a narrow `glyph` in each of `columns`. What it covers in part is blanked.
    pub(crate) fn fill(&mut self, columns: Range<Column>, glyph: &str) {
        let [start, end] = [columns.start, columns.end].map(|it| it.max(0).cast_unsigned());
        if start >= end {
            return;
        }
        self.glyphs
            .resize(self.glyphs.len().max(end), " ".to_owned());
        if self.glyphs[start].is_empty() {
            self.glyphs[start - 1] = " ".to_owned();
        }
        if self.at(columns.end).is_empty() {
            self.glyphs[end] = " ".to_owned();
        }
        self.glyphs[start..end].fill(glyph.to_owned());
    }
}
