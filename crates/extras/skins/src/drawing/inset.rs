use std::ops::Range;

use crate::drawing::line::Glyph;

/// A piece of one line that appears once and whole: a title, a caption, a note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inset {
    pub(crate) line: usize,
    pub(crate) start: usize,
    pub(crate) glyphs: Vec<Glyph>,
    pub(crate) setting: Setting,
}

/// What an inset stands in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// It has a line to itself. It moves with the block of lines that covers these columns.
    Free(Range<usize>),
    /// It lies on the background, and must stay within these columns.
    Framed(Range<usize>),
    /// It is beside the board's top or bottom edge, and stays with that edge.
    Corner,
    /// It is beside the rows, and stays as far from the top as it was.
    Side,
}

impl Inset {
    pub(crate) fn columns(&self) -> Range<usize> {
        self.start..self.start + self.glyphs.len()
    }

    pub(crate) fn text(&self) -> String {
        self.glyphs.iter().map(Glyph::text).collect()
    }
}
