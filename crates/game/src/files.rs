use std::error::Error;

use display::{BuiltIn, Skin};

use crate::Match;

/// Why a file could not be used. The game prints it and plays on.
pub type FileError = Box<dyn Error + Send + Sync>;

/// All that a game wants from a disk. The provided methods are those of a
/// game with no disk at all.
pub trait Files {
    /// Is told of every change to the match, to keep it safe if it wishes.
    fn keep(&mut self, _current: &Match) -> Result<(), FileError> {
        Ok(())
    }

    /// Writes `current` to `path`.
    fn save(&mut self, _path: &str, _current: &Match) -> Result<(), FileError> {
        Err("this game cannot reach any files".into())
    }

    /// Whether saving `current` to `path` would replace another unfinished
    /// match, and somebody is there to be asked.
    fn should_ask_first(&self, _path: &str, _current: &Match) -> bool {
        false
    }

    /// The names of the skins on offer.
    fn skin_names(&self) -> Vec<String> {
        BuiltIn::ALL.iter().map(|skin| skin.name()).collect()
    }

    /// The skin with this name or path, as it is now.
    fn skin(&self, name: &str) -> Result<Box<dyn Skin>, FileError> {
        let found = BuiltIn::named(name).ok_or("there is no such skin")?;
        Ok(found.skin())
    }
}

pub(crate) struct NoFiles;

impl Files for NoFiles {}
