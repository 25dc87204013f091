use std::fmt;
use std::str::FromStr;

use crate::{Computer, Human, Level, Player};

/// One of the game's own players, as plain data that a flag or a file can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A person at the console.
    Human,
    /// A computer of this level.
    Computer(Level),
    /// A computer that is at this level for now. Between rounds, the match moves
    /// it a level up if it lost, and a level down if it won.
    Auto(Level),
}

/// Why a word names no level or kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KindError {
    /// It is no level.
    #[error("the levels are easy, medium, hard and expert, 1 to 10, and auto")]
    UnknownLevel,
    /// It is neither a level nor `human`.
    #[error("the kinds of player are human, easy, medium, hard and expert, 1 to 10, and auto")]
    UnknownKind,
}

impl Kind {
    /// `auto`, as it starts a match.
    pub const AUTO: Kind = Kind::Auto(Level::Medium);

    /// A new player of this kind.
    pub fn player(self) -> Box<dyn Player> {
        match self {
            Kind::Human => Box::new(Human),
            Kind::Computer(level) => Box::new(Computer::new(level)),
            Kind::Auto(level) => Box::new(Computer::auto(level)),
        }
    }

    /// The level that it plays at; `None` for a human.
    pub fn level(self) -> Option<Level> {
        match self {
            Kind::Human => None,
            Kind::Computer(level) | Kind::Auto(level) => Some(level),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Human => f.pad("human"),
            Kind::Computer(level) => f.pad(&level.to_string()),
            Kind::Auto(_) => f.pad("auto"),
        }
    }
}

impl FromStr for Kind {
    type Err = KindError;

    fn from_str(word: &str) -> Result<Kind, KindError> {
        match word.trim().to_lowercase().as_str() {
            "human" => Ok(Kind::Human),
            "auto" => Ok(Kind::AUTO),
            other => match other.parse() {
                Ok(level) => Ok(Kind::Computer(level)),
                Err(_) => Err(KindError::UnknownKind),
            },
        }
    }
}
