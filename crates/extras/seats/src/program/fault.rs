//! Why a program loses the round.

use std::io;
use std::time::Duration;

use board::{Board, MoveError};
use square::Place;

/// Each follows "forfeits:".
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it cannot be started: {0}")]
    CannotStart(#[from] io::Error),
    #[error("it ended, or closed its output, with no answer")]
    Ended,
    #[error("no answer in {} s", .0.as_secs_f32())]
    TooSlow(Duration),
    #[error("no answer in {} s; one came as soon as its input was closed, so it must flush each line", .0.as_secs_f32())]
    Unflushed(Duration),
    #[error("it does not read what it is sent")]
    NotReading,
    #[error("it printed a line of over 4 KiB")]
    Flood,
    #[error("it answered \"{}\", which is not {expected}", quoted(.answer))]
    Malformed {
        answer: String,
        expected: &'static str,
    },
    #[error("it answered \"{}\", which is not legal: {}", quoted(.0), .1)]
    Illegal(String, MoveError),
    #[error(
        "{0}. It seems to speak Gomocup's protocol: to seat it, put gomocup: before its command"
    )]
    SpeaksGomocup(Box<Fault>),
    #[error(
        "{0}, when it was sent START. If it speaks CodinGame's protocol, seat it with no gomocup: and no pbrain- in its command"
    )]
    SpeaksCodinGame(Box<Fault>),
}

impl Fault {
    pub(crate) fn malformed(answer: &str, expected: &'static str) -> Fault {
        let answer = answer.to_owned();
        Fault::Malformed { answer, expected }
    }

    /// `place`, which was read from `answer`, if it is legal on `board`.
    pub(crate) fn unless_legal(place: Place, answer: &str, board: &Board) -> Result<Place, Fault> {
        match board.check_move(place) {
            Ok(()) => Ok(place),
            Err(error) => Err(Fault::Illegal(answer.to_owned(), error)),
        }
    }
}

fn quoted(answer: &str) -> String {
    const MAX_QUOTED: usize = 60;
    text::printable(&String::from_iter(answer.chars().take(MAX_QUOTED)))
}
