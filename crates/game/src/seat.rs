use std::fmt;
use std::str::FromStr;

use display::Marker;
use player::{Kind, Player};
use unicode_segmentation::UnicodeSegmentation;

use crate::TableError;

/// A place at the table: who sits there, and how they appear.
///
/// Its fields are public because each has a type that can hold no bad value.
#[derive(Clone)]
#[non_exhaustive]
pub struct Seat {
    /// Who chooses the moves.
    pub player: Box<dyn Player>,
    /// What stands for the player's marks.
    pub marker: Marker,
    /// What the player is called.
    pub name: Name,
}

/// What a player is called: up to 40 characters, all safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Seat {
    /// A seat for `player`, who is named after `marker`.
    pub fn new(player: Box<dyn Player>, marker: Marker) -> Seat {
        let name = Name(marker.to_string());
        Seat {
            player,
            marker,
            name,
        }
    }

    pub(crate) fn is_human(&self) -> bool {
        self.player.kind() == Some(Kind::Human)
    }
}

impl fmt::Display for Seat {
    /// `Ada (X)`, or just `X` if that is the name too.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.marker.to_string() {
            marker if marker == self.name.0 => f.write_str(&marker),
            marker => write!(f, "{} ({marker})", self.name),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Name {
    type Err = TableError;

    fn from_str(text: &str) -> Result<Name, TableError> {
        // Line separators, and switches of writing direction.
        let is_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match text.trim().graphemes(true).count() {
            _ if text.contains(char::is_control) || text.contains(is_layout) => {
                Err(TableError::ControlInName)
            }
            1..=40 => Ok(Name(text.trim().to_owned())),
            _ => Err(TableError::NameLength),
        }
    }
}
