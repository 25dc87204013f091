use std::io;

use crate::FileError;

/// Why a turn did not run to its end. With `?`, each of these goes straight up
/// to the turn loop, the one place that knows what to do about it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Interruption {
    /// Something could not be done. The player is told why, and asked again.
    #[error(transparent)]
    Refusal(#[from] FileError),
    #[error("the game is over")]
    End,
    #[error(transparent)]
    Console(#[from] io::Error),
}

pub(crate) type Flow = Result<(), Interruption>;

pub(crate) fn refuse(cause: impl Into<FileError>) -> Flow {
    Err(Interruption::Refusal(cause.into()))
}
