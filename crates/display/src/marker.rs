use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// What stands for a seat's mark on the screen: one visible character.
///
/// ```
/// use display::Marker;
///
/// assert!("❌".parse::<Marker>().is_ok());
/// assert!("7".parse::<Marker>().is_err()); // It would pass for a label.
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marker {
    text: String,
}

/// Why some text cannot be a marker.
// `thiserror` writes the `Display` code that prints each `#[error]` message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
        let mut markers = Vec::new();
        for letter in ["X", "O", "A", "H", "S", "Z"] {
            let text = letter.to_owned();
            markers.push(Marker { text });
        }
        markers
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

// `FromStr` is the trait behind `"X".parse()`. The field is private, so other
// crates can get a marker of their own only through these checks.
impl FromStr for Marker {
    type Err = MarkerError;

    fn from_str(text: &str) -> Result<Marker, MarkerError> {
        for character in text.chars() {
            if character.is_control() {
                return Err(MarkerError::Invisible);
            }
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
        if let Some(first) = text.chars().next()
            && (first.is_ascii_digit() || first == '.')
        {
            return Err(MarkerError::LooksEmpty);
        }
        let text = text.to_owned();
        Ok(Marker { text })
    }
}
