use std::fmt;
use std::str::FromStr;

use crate::{Computer, Human, Player};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// At random.
    Easy,
    /// By rule of thumb.
    Medium,
    /// A few moves ahead.
    Hard,
    /// As far ahead as time allows.
    Expert,
}

/// One of the game's own players, as plain data that a flag or a file can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A person at the console.
    Human,
    /// A computer of this level.
    Computer(Level),
}

/// Why a word names no level or kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KindError {
    /// It is no level.
    #[error("the levels are easy, medium, hard and expert")]
    UnknownLevel,
    /// It is neither a level nor `human`.
    #[error("the kinds of player are human, easy, medium, hard and expert")]
    UnknownKind,
}

impl Level {
    /// All of them, weakest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Expert];
}

impl Kind {
    /// A new player of this kind.
    pub fn player(self) -> Box<dyn Player> {
        match self {
            Kind::Human => Box::new(Human),
            Kind::Computer(level) => Box::new(Computer::new(level)),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Human => f.pad("human"),
            Kind::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = KindError;

    fn from_str(word: &str) -> Result<Level, KindError> {
        let is_named = |level: &Level| level.to_string().eq_ignore_ascii_case(word.trim());
        let level = Level::ALL.iter().copied().find(is_named);
        level.ok_or(KindError::UnknownLevel)
    }
}

impl FromStr for Kind {
    type Err = KindError;

    fn from_str(word: &str) -> Result<Kind, KindError> {
        match word.parse() {
            Ok(level) => Ok(Kind::Computer(level)),
            Err(_) if word.trim().eq_ignore_ascii_case("human") => Ok(Kind::Human),
            Err(_) => Err(KindError::UnknownKind),
        }
    }
}
