use crate::big::Big;
use crate::words::Words;
use crate::{Drawing, Skin};

/// The skins that come with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuiltIn {
    /// The game as it is drawn on paper.
    Classic,
    /// Each square in a ring.
    Round,
    /// Ruled with `+`, `-` and `|`.
    Grid,
    /// One row a line, for big boards.
    Compact,
    /// Unicode box drawing; the only one that is not ASCII.
    Boxes,
    /// Windows in a wall with battlements.
    Castle,
    /// Marks as large ASCII art.
    Big,
    /// Sentences and no drawing, for screen readers.
    Words,
}

impl BuiltIn {
    /// All of them, in the order of the gallery.
    pub const ALL: &[BuiltIn] = &[
        BuiltIn::Classic,
        BuiltIn::Round,
        BuiltIn::Grid,
        BuiltIn::Compact,
        BuiltIn::Boxes,
        BuiltIn::Castle,
        BuiltIn::Big,
        BuiltIn::Words,
    ];

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<BuiltIn> {
        let mut all = BuiltIn::ALL.iter().copied();
        all.find(|skin| skin.name().eq_ignore_ascii_case(name))
    }

    /// What a player types to get it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Its skin file; `None` for the two that are code.
    pub fn file(self) -> Option<&'static str> {
        match self {
            BuiltIn::Classic => Some(include_str!("../skins/classic.txt")),
            BuiltIn::Round => Some(include_str!("../skins/round.txt")),
            BuiltIn::Grid => Some(include_str!("../skins/grid.txt")),
            BuiltIn::Compact => Some(include_str!("../skins/compact.txt")),
            BuiltIn::Boxes => Some(include_str!("../skins/boxes.txt")),
            BuiltIn::Castle => Some(include_str!("../skins/castle.txt")),
            BuiltIn::Big | BuiltIn::Words => None,
        }
    }

    /// The skin itself.
    pub fn skin(self) -> Box<dyn Skin> {
        match self.file().map(str::parse::<Drawing>) {
            Some(drawing) => Box::new(drawing.expect("the tests draw every built-in file")),
            None if self == BuiltIn::Big => Box::new(Big),
            None => Box::new(Words),
        }
    }
}
