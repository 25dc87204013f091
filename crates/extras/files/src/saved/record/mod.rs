//! Games of five in a row as other programs save them.

mod psq;
mod score_sheet;
mod sgf;
mod sgf_entry;
mod sgf_main_line;
mod sgf_tokens;
mod sgf_writer;
mod verdict;

use std::fmt;
use std::num::NonZeroUsize;

use board::Size;
use game::Match;

use crate::saved::LineError;

pub use sgf_writer::{NotForSgf, to_sgf};
pub use verdict::Verdict;

/// One game of a record, as five in a row between two humans.
#[derive(Clone)]
pub struct Record {
    /// The game, played to the end of its main line.
    pub played: Match,
    /// How many games the file holds.
    pub games: usize,
    /// Where `played` may not be the game that its players had.
    pub caveats: Vec<Caveat>,
    /// The result that it gives. `played` ends only if the moves end it.
    pub verdict: Option<Verdict>,
}

/// Something that whoever loads a record should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The record names these rules, such as renju.
    OtherRules(String),
    /// The record goes on after the move of this number, which wins here.
    EndsEarly(usize),
    /// The moves end at the line of this number, though more seem to follow.
    BreaksOff(usize),
    /// The record gives no size, and this one is taken.
    SizeTaken(Size),
    /// The record has the marks of a game of Go.
    LooksLikeGo,
    /// After this many moves, the record gives the turn to a side whose turn it is not.
    TurnIgnored(usize),
}

/// Why no game was read from a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// The text is not a record, or is a broken one.
    #[error(transparent)]
    Broken(#[from] LineError),
    /// The file holds only this many games.
    #[error("there is no such game: the file holds only {0}")]
    NoSuchGame(usize),
}

/// Whether `text` begins as a Piskvork `.psq` file or an SGF file does.
pub fn is_record(text: &str) -> bool {
    psq::is_psq(text) || sgf_main_line::start(text).is_some()
}

/// Reads game `number` of a `.psq` or SGF file. Bytes that could not be decoded
/// do no harm, if they were replaced as [`String::from_utf8_lossy`] does.
///
/// ```
/// use std::num::NonZeroUsize;
///
/// let record = files::saved::from_record("(;GM[4]SZ[5:2];B[cb];W[aa])", NonZeroUsize::MIN)?;
/// assert_eq!(format!("{:?}", record.played.board()), "\
///     2 . . . .\n\
///     . . 1 . .\n");
/// # Ok::<(), files::saved::RecordError>(())
/// ```
pub fn from_record(text: &str, number: NonZeroUsize) -> Result<Record, RecordError> {
    let (sheet, games) = if psq::is_psq(text) {
        (psq::read(text)?, 1)
    } else if let Some(start) = sgf_main_line::start(text) {
        sgf::read(text, start, number.get())?
    } else {
        return Err(LineError::at(text, 0, "this is neither a .psq record nor SGF").into());
    };
    if number.get() > games {
        return Err(RecordError::NoSuchGame(games));
    }
    let (verdict, looks_like_go) = (sheet.verdict, sheet.caveats.contains(&Caveat::LooksLikeGo));
    let (played, caveats) = sheet.play(text).map_err(|error| {
        // Captures and passes are the usual way for a game of Go to fail here.
        if looks_like_go {
            error.and(Caveat::LooksLikeGo)
        } else {
            error
        }
    })?;
    Ok(Record {
        played,
        games,
        caveats,
        verdict,
    })
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Caveat::OtherRules(rules) => write!(
                f,
                "the record names the rules \"{rules}\", but is judged as five or more in a row"
            ),
            Caveat::EndsEarly(number) => write!(
                f,
                "judged as five or more in a row, move {number} wins, so the moves after it are left out"
            ),
            Caveat::BreaksOff(line) => write!(
                f,
                "line {line} is not a move, so the moves end there, though more seem to follow"
            ),
            Caveat::SizeTaken(size) => write!(
                f,
                "the record gives no size, so it is read as {size}; Go's standard is 19x19, and SZ[19] or SZ[15] would settle it"
            ),
            Caveat::LooksLikeGo => write!(
                f,
                "this looks like a game of Go, with its komi or rules, but is read as five in a row"
            ),
            Caveat::TurnIgnored(made) => write!(
                f,
                "before move {}, PL goes against the order of turns, and is ignored",
                made + 1
            ),
        }
    }
}

/// `text` from its first visible ASCII character, with which either format begins.
fn trim_start(text: &str) -> &str {
    text.trim_start_matches(|character: char| !character.is_ascii_graphic())
}
