use std::error::Error;

use crate::Match;

/// Any error at all: the game cannot know what may go wrong with a disk. It says so, and plays on.
pub type FileError = Box<dyn Error + Send + Sync>;

/// Something that follows a match and takes no part in it, such as an autosave.
pub trait Listener {
    /// Is told of every change to the match, before the players are.
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError>;
}
