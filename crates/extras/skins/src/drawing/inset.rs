use super::axis::Span;
use super::glyph::Glyph;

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
    Free(Span),
    /// It lies on the background, and must stay within these columns.
    Framed(Span),
    /// It is beside the board's top or bottom edge, and stays with that edge.
    Corner,
    /// It is beside the rows, and stays as far from the top as it was.
    Side,
    /// It was framed, and filling in its fields has put it where it goes on the sheet.
    Placed,
}

impl Inset {
    pub(crate) fn columns(&self) -> Span {
        self.start..self.start + self.glyphs.len()
    }

    pub(crate) fn text(&self) -> String {
        self.glyphs.iter().map(Glyph::text).collect()
    }

    pub(crate) fn has_fields(&self) -> bool {
        self.glyphs.iter().any(Glyph::is_field)
    }

    /// Whether `next` is the next line of the same picture, box or paragraph.
    pub(crate) fn goes_on_in(&self, next: &Inset) -> bool {
        let can_go_on = matches!(self.setting, Setting::Free(_) | Setting::Side);
        can_go_on && self.setting == next.setting && self.line + 1 == next.line
    }
}
