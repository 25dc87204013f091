//! A line of text as a terminal shows it: column by column.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::drawing::DrawingError;
use text::excerpt;

/// What stands in one column of one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Glyph {
    Blank,
    Slot,
    Narrow(String),
    /// A character that also covers the next column.
    Wide(String),
    Covered,
}

impl Glyph {
    pub(crate) fn text(&self) -> &str {
        match self {
            Glyph::Blank => " ",
            Glyph::Slot => "@",
            Glyph::Narrow(text) | Glyph::Wide(text) => text,
            Glyph::Covered => "",
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        *self == Glyph::Blank
    }

    pub(crate) fn is_one_of(&self, characters: &str) -> bool {
        self.text().starts_with(|first| characters.contains(first))
    }

    pub(crate) fn is_alphanumeric(&self) -> bool {
        self.text().starts_with(char::is_alphanumeric)
    }

    /// A stroke that only runs across, and so can be made longer.
    pub(crate) fn is_level(&self) -> bool {
        self.is_one_of("-_=~‾¯–—―─━═┄┅┈┉╌╍╴╶╸╺╼╾")
    }

    /// A piece of a wall: a vertical line, or a corner or crossing of one.
    pub(crate) fn is_bar(&self) -> bool {
        let is_box = self
            .text()
            .starts_with(|first| ('─'..='╿').contains(&first));
        self.is_one_of("|+¦‖｜＋▌▐▏▕") || (is_box && !self.is_level())
    }

    /// A stroke that would look like two if it were repeated across.
    pub(crate) fn is_upright(&self) -> bool {
        self.is_bar() || self.is_one_of("/\\()[]{}<>:!")
    }
}

/// It goes on with blanks for ever, so ragged lines do not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    glyphs: Vec<Glyph>,
}

impl Line {
    /// Reads line `number` of a file. All of a skin's text comes through here,
    /// so none of it can reach a terminal as a command.
    pub(crate) fn read(text: &str, number: usize) -> Result<Line, DrawingError> {
        let mut glyphs = Vec::new();
        for grapheme in text.graphemes(true) {
            let text = || grapheme.to_owned();
            match grapheme {
                "\t" => return Err(DrawingError::Tab(number)),
                "@" => glyphs.push(Glyph::Slot),
                // Web pages and word processors put in no-break spaces.
                " " | "\u{a0}" => glyphs.push(Glyph::Blank),
                _ if grapheme.contains(display::is_unsafe)
                    || !matches!(grapheme.width(), 1 | 2) =>
                {
                    return Err(DrawingError::Invisible(number, excerpt(grapheme)));
                }
                _ if grapheme.width() == 1 => glyphs.push(Glyph::Narrow(text())),
                _ => glyphs.extend([Glyph::Wide(text()), Glyph::Covered]),
            }
        }
        Ok(Line::of(glyphs))
    }

    fn of(mut glyphs: Vec<Glyph>) -> Line {
        while glyphs.pop_if(|last| last.is_blank()).is_some() {}
        Line { glyphs }
    }

    pub(crate) fn at(&self, column: usize) -> &Glyph {
        self.glyphs.get(column).unwrap_or(&Glyph::Blank)
    }

    /// What stands `by` columns to the right of `column`, or to the left.
    pub(crate) fn beside(&self, column: usize, by: isize) -> &Glyph {
        let column = column.checked_add_signed(by);
        column.map_or(&Glyph::Blank, |column| self.at(column))
    }

    /// The columns up to the last that is not blank.
    pub(crate) fn width(&self) -> usize {
        self.glyphs.len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.glyphs.is_empty()
    }

    /// From the first column that is not blank to the last.
    pub(crate) fn extent(&self) -> Range<usize> {
        let indent = self.glyphs.iter().take_while(|glyph| glyph.is_blank());
        indent.count()..self.width()
    }

    /// The glyphs in `columns`, without the blanks past the end of the line.
    pub(crate) fn within(&self, columns: Range<usize>) -> &[Glyph] {
        let end = columns.end.min(self.width());
        &self.glyphs[columns.start.min(end)..end]
    }

    /// `columns`, widened so that it parts no wide character.
    pub(crate) fn whole(&self, columns: Range<usize>) -> Range<usize> {
        let parts = |column| usize::from(*self.at(column) == Glyph::Covered);
        columns.start - parts(columns.start)..columns.end + parts(columns.end)
    }

    pub(crate) fn copy(&self, columns: Range<usize>) -> Vec<Glyph> {
        columns.map(|column| self.at(column).clone()).collect()
    }

    pub(crate) fn text(&self, columns: Range<usize>) -> String {
        columns.map(|column| self.at(column).text()).collect()
    }

    /// Replaces each glyph in `columns` with what `fill` gives for its column.
    pub(crate) fn overwrite(&mut self, columns: Range<usize>, fill: impl Fn(usize) -> Glyph) {
        let mut glyphs = std::mem::take(&mut self.glyphs);
        glyphs.resize(glyphs.len().max(columns.end), Glyph::Blank);
        for column in columns {
            glyphs[column] = fill(column);
        }
        *self = Line::of(glyphs);
    }

    /// Takes out what is in `columns`, and leaves blanks.
    pub(crate) fn cut(&mut self, columns: Range<usize>) -> Vec<Glyph> {
        let glyphs = self.copy(columns.clone());
        self.overwrite(columns, |_| Glyph::Blank);
        glyphs
    }
}
