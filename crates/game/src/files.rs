//! What a game wants from a disk, as a trait, so that it needs no real one.

use std::error::Error;

use display::{BuiltIn, Skin};

use crate::Match;

/// Why a file could not be used. The game prints it and plays on.
// This is "any error at all": the game cannot know what may go wrong with a disk.
// `Send + Sync` only says that it may be handed to another thread.
pub type FileError = Box<dyn Error + Send + Sync>;

/// All that a game wants from a disk. The provided methods are those of a
/// game with no disk at all.
pub trait Files {
    /// Is told of every change to the match, to keep it safe if it wishes.
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        self.keep(current)
    }

    /// The older name of [`Files::match_changed`], which calls it by default so
    /// that programs that implement this one go on working.
    fn keep(&mut self, _current: &Match) -> Result<(), FileError> {
        Ok(())
    }

    /// Writes `current` to `path`.
    fn save(&mut self, _path: &str, _current: &Match) -> Result<(), FileError> {
        Err(FileError::from("this game cannot reach any files"))
    }

    /// Whether saving `current` to `path` would replace another unfinished
    /// match, and somebody is there to be asked.
    fn should_ask_first(&self, _path: &str, _current: &Match) -> bool {
        false
    }

    /// Keeps the rules and the level of `current` as the defaults, with the
    /// `skin` that was chosen during play, if one was. Returns where they are kept.
    fn remember(&mut self, _current: &Match, _skin: Option<&str>) -> Result<String, FileError> {
        Err(FileError::from("this game cannot reach any files"))
    }

    /// The names of the skins on offer.
    fn skin_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for built_in in BuiltIn::ALL {
            names.push(built_in.name());
        }
        names
    }

    /// The skin with this name or path, as it is now.
    fn skin(&self, name: &str) -> Result<Box<dyn Skin>, FileError> {
        match BuiltIn::named(name) {
            Some(built_in) => Ok(built_in.skin()),
            None => Err(FileError::from("there is no such skin")),
        }
    }
}

/// The files of a game that has been given none.
pub(crate) struct NoFiles;

// Every method has a default, so there is nothing to write.
impl Files for NoFiles {}
