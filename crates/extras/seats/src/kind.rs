use std::any::Any;
use std::str::FromStr;
use std::{fmt, io};

use engine::Resources;
use game::Seat;
use player::{Action, Computer, Human, Player, Turn};

use crate::Level;
use crate::program::Program;
use crate::strategy::AtLevel;

/// One of the game's own players, as plain data that a flag or a file can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A person at the console.
    Human,
    /// A computer of this level.
    Computer(Level),
    /// A computer that is at this level for now. Between rounds, it is moved
    /// a level up if it lost, and a level down if it won.
    Auto(Level),
    /// Another program. Its command is no part of the kind, so no file can start one.
    Program,
}

/// Why a word names no level or kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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

    /// Whom a person plays unless they choose. A script gets one that never changes.
    pub fn usual_opponent(is_terminal: bool) -> Kind {
        if is_terminal {
            Kind::AUTO
        } else {
            Kind::Computer(Level::Expert)
        }
    }

    /// The kind of whoever holds `seat`; `None` for a player from outside.
    pub fn of(seat: &Seat) -> Option<Kind> {
        let player: &dyn Any = seat.player.as_ref();
        if player.is::<Human>() {
            return Some(Kind::Human);
        }
        if player.is::<Program>() || player.is::<MissingProgram>() {
            return Some(Kind::Program);
        }
        let strategy: &dyn Any = player.downcast_ref::<Computer>()?.strategy();
        let AtLevel { level, is_auto, .. } = *strategy.downcast_ref()?;
        Some(if is_auto {
            Kind::Auto(level)
        } else {
            Kind::Computer(level)
        })
    }

    /// A new player of this kind, which takes the usual share of the machine.
    pub fn player(self) -> Box<dyn Player> {
        self.player_with(Resources::default())
    }

    /// A new player of this kind, whose searches may take `resources`.
    pub fn player_with(self, resources: Resources) -> Box<dyn Player> {
        match self {
            Kind::Human => Box::new(Human),
            Kind::Program => Box::new(MissingProgram),
            Kind::Computer(level) | Kind::Auto(level) => {
                let is_auto = self == Kind::Auto(level);
                let strategy = AtLevel {
                    adviser: Default::default(),
                    level,
                    is_auto,
                    resources,
                };
                Box::new(Computer::with_strategy(Box::new(strategy)))
            }
        }
    }

    /// The level that it plays at; `None` unless it is one of our computers.
    pub fn level(self) -> Option<Level> {
        match self {
            Kind::Human | Kind::Program => None,
            Kind::Computer(level) | Kind::Auto(level) => Some(level),
        }
    }
}

/// Holds a program's seat until the real one takes it.
#[derive(Clone)]
struct MissingProgram;

impl Player for MissingProgram {
    fn choose(&mut self, _turn: Turn) -> io::Result<Action> {
        Ok(Action::Forfeit(
            "no program has been given for this seat".to_owned(),
        ))
    }

    fn description(&self) -> Option<String> {
        Some(Kind::Program.to_string())
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Human => f.pad("human"),
            Kind::Computer(level) => f.pad(&level.to_string()),
            Kind::Auto(_) => f.pad("auto"),
            Kind::Program => f.pad("program"),
        }
    }
}

impl FromStr for Kind {
    type Err = KindError;

    fn from_str(word: &str) -> Result<Kind, KindError> {
        match word.trim().to_lowercase().as_str() {
            "human" => Ok(Kind::Human),
            "auto" => Ok(Kind::AUTO),
            "program" => Ok(Kind::Program),
            other => match other.parse() {
                Ok(level) => Ok(Kind::Computer(level)),
                Err(_) => Err(KindError::UnknownKind),
            },
        }
    }
}
