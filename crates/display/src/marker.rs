use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// What stands for a seat's mark on the screen: one visible character.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marker(pub(crate) String);

/// Why some text cannot be a marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkerError {
    /// There is no character, or more than one.
    #[error("a marker is one character, like X or ❌")]
    NotOneCharacter,
    /// It is blank, or a control character.
    #[error("a marker must be visible, not a space or a control character")]
    Invisible,
    /// Empty squares are drawn with these.
    #[error("a marker cannot be a digit or a dot, which stand for empty squares")]
    LooksEmpty,
}

impl Marker {
    /// X, O, and the markers that further seats get unless they choose.
    pub fn usual() -> Vec<Marker> {
        let letters = ["X", "O", "A", "H", "S", "Z"];
        letters.map(|letter| Marker(letter.to_owned())).to_vec()
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// `FromStr` is the trait behind `"X".parse()`. The field is hidden, so other
// crates can get a marker of their own only through these checks.
impl FromStr for Marker {
    type Err = MarkerError;

    fn from_str(text: &str) -> Result<Marker, MarkerError> {
        if text.contains(is_unsafe) {
            return Err(MarkerError::Invisible);
        }
        // A grapheme is what a reader sees as one character. It may be several
        // `char`s, such as an `e` and its accent.
        if text.graphemes(true).count() != 1 {
            return Err(MarkerError::NotOneCharacter);
        }
        let is_blank = text.trim_start() != text;
        if is_blank || text.width() == 0 || text.width() > 2 {
            return Err(MarkerError::Invisible);
        }
        if text.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            return Err(MarkerError::LooksEmpty);
        }
        Ok(Marker(text.to_owned()))
    }
}

/// Whether printing `character` could command a terminal, break a line, turn the
/// direction of writing round, or hide some text.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}
