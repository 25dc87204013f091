use board::RulesError;
use display::TooLarge;
use square::Place;

use crate::{FileError, StepError};

/// How the game answers a move or a command.
///
/// All three are ordinary things to happen, so they are values and not errors.
/// The only error in a turn is a console that has stopped working.
pub(crate) enum Response {
    /// It was done, and play goes on.
    Done,
    /// It could not be done. The player is told why, and play goes on.
    Refused(Refusal),
    /// The players are leaving.
    Quit,
}

/// Why a move or a command could not be done. Each message follows "Sorry, ".
// It is never an `Err`. `thiserror` is here only to write the messages.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    BadStep(StepError),
    /// The board knows only whose mark is there. The game knows the name too.
    #[error("{place} is taken by {owner}")]
    Taken { place: Place, owner: String },
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("there is no computer at this table")]
    NoComputer,
    #[error("{0}")]
    BadFile(FileError),
    #[error("{0}")]
    BadSkin(TooLarge),
    #[error("{0}")]
    BadRules(RulesError),
    #[error("a program cannot go on giving commands instead of moving")]
    NeverMoves,
    #[error("this game has no such command")]
    UnknownCommand,
}
