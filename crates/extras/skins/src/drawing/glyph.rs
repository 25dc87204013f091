use std::sync::Arc;

/// What stands in one column of one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Glyph {
    Blank,
    Slot,
    Narrow(Arc<str>),
    /// Text that also covers the next columns: a wide character, or a field such as `{turn}`.
    Wide(Arc<str>),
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
        self.text().starts_with(|first| characters.contains(first)) && !self.is_field()
    }

    pub(crate) fn is_field(&self) -> bool {
        matches!(self, Glyph::Wide(text) if text.starts_with('{'))
    }

    pub(crate) fn is_alphanumeric(&self) -> bool {
        self.text().starts_with(char::is_alphanumeric) || self.is_field()
    }

    /// A stroke that only runs across, and so can be made longer.
    pub(crate) fn is_level(&self) -> bool {
        self.is_one_of("-_=~‾¯–—―─━═┄┅┈┉╌╍╴╶╸╺╼╾")
    }

    /// A piece of a wall: a vertical line, or a corner or crossing of one.
    pub(crate) fn is_bar(&self) -> bool {
        let is_box = ("─".."▀").contains(&self.text());
        self.is_one_of("|+¦‖｜＋▌▐▏▕") || (is_box && !self.is_level())
    }

    /// A stroke that would look like two if it were repeated across.
    pub(crate) fn is_upright(&self) -> bool {
        self.is_bar() || self.is_one_of("/\\()[]{}<>:!")
    }
}
