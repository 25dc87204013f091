use std::fmt;
use std::str::FromStr;

use display::Marker;
use player::{Kind, Player};
use unicode_segmentation::UnicodeSegmentation;

use crate::TableError;

/// What a player is called: up to 40 characters, all safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

/// A place at the table: who sits there, and how they appear.
#[derive(Clone)]
pub struct Seat {
    pub(crate) name: Name,
    pub(crate) marker: Marker,
    pub(crate) player: Box<dyn Player>,
}

/// A player who wants a seat. The [`Table`](crate::Table) checks the wishes,
/// and fills in what is left open.
#[derive(Clone)]
#[non_exhaustive]
pub struct Entrant {
    /// Who chooses the moves.
    pub player: Box<dyn Player>,
    /// Left open, it is the marker.
    pub name: Option<Name>,
    /// Left open, it is the first of the usual markers that nobody chose.
    pub marker: Option<Marker>,
}

impl Name {
    pub(crate) const MAX_LENGTH: usize = 40;

    pub(crate) fn of_marker(marker: &Marker) -> Name {
        Name(marker.to_string())
    }
}

impl Seat {
    /// What the player is called.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// What stands for the player's marks.
    pub fn marker(&self) -> &Marker {
        &self.marker
    }

    /// Which of the game's own players sits here, if it is one of them.
    pub fn kind(&self) -> Option<Kind> {
        self.player.kind()
    }

    pub(crate) fn is_human(&self) -> bool {
        self.kind() == Some(Kind::Human)
    }
}

impl Entrant {
    /// A player with no wish for a name or a marker.
    pub fn new(player: Box<dyn Player>) -> Entrant {
        Entrant {
            player,
            name: None,
            marker: None,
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
        // The ranges are line separators and switches of writing direction.
        let is_control = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name = text.trim();
        if text.contains(is_control) {
            Err(TableError::ControlInName)
        } else if !(1..=Name::MAX_LENGTH).contains(&name.graphemes(true).count()) {
            Err(TableError::NameLength)
        } else {
            Ok(Name(name.to_owned()))
        }
    }
}

impl fmt::Display for Seat {
    /// `Ada (X)`, or just `X` if that is the name too.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name == Name::of_marker(&self.marker) {
            write!(f, "{}", self.name)
        } else {
            write!(f, "{} ({})", self.name, self.marker)
        }
    }
}
