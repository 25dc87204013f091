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
pub struct Marker(pub(crate) String);

/// Why some text cannot be a marker.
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
        let markers = ["X", "O", "A", "H", "S", "Z"];
        markers.map(|text| Marker(text.to_owned())).into()
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Marker {
    type Err = MarkerError;

    fn from_str(text: &str) -> Result<Marker, MarkerError> {
        if text.contains(char::is_control) {
            Err(MarkerError::Invisible)
        } else if text.graphemes(true).count() != 1 {
            Err(MarkerError::NotOneCharacter)
        } else if text.starts_with(char::is_whitespace) || !matches!(text.width(), 1 | 2) {
            Err(MarkerError::Invisible)
        } else if text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            Err(MarkerError::LooksEmpty)
        } else {
            Ok(Marker(text.to_owned()))
        }
    }
}
