use std::fmt;
use std::str::FromStr;

use display::{Marker, is_unsafe};
use unicode_segmentation::UnicodeSegmentation;

const MAX_LENGTH: usize = 40;

/// What a player is called: up to 40 characters, all safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

/// Why some text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It is empty, or too long.
    #[error("a name has 1 to {MAX_LENGTH} characters")]
    Length,
    /// It could upset a terminal.
    #[error("a name cannot hold control characters")]
    Control,
}

impl From<&Marker> for Name {
    fn from(marker: &Marker) -> Name {
        Name(marker.to_string())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        if text.contains(char::is_control) {
            return Err(NameError::Control);
        }
        // The other unsafe characters cannot be seen, and often come along with a paste.
        let text = text.replace(is_unsafe, "").trim().to_owned();
        let length = text.graphemes(true).count();
        if length == 0 || length > MAX_LENGTH {
            return Err(NameError::Length);
        }
        Ok(Name(text))
    }
}
