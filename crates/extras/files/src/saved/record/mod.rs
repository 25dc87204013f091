//! Games of five in a row as other programs save them.

mod psq;
mod score_sheet;
mod sgf;
mod sgf_entry;
mod sgf_go;
mod sgf_main_line;
mod sgf_tokens;
mod sgf_writer;
mod verdict;

use std::fmt;
use std::num::NonZeroUsize;

use board::Size;
use game::Match;
use square::Mark;

use crate::saved::LineError;

pub use sgf_writer::{NotForSgf, is_our_sgf, to_sgf};
pub use verdict::Verdict;

/// One game of a record, as five in a row between two humans.
#[derive(Clone)]
pub struct Record {
    /// The game, played to the end of its main line.
    pub played: Match,
    /// How many games the file holds.
    pub games: usize,
    /// What whoever loads it should be told.
    pub caveats: Vec<Caveat>,
    /// The result that it gives. `played` ends only if the moves end it.
    pub verdict: Option<Verdict>,
}

/// What a user can say of a record, where it does not say itself.
#[derive(Clone, Copy, Debug)]
pub struct RecordChoice {
    /// Which of its games is wanted.
    pub game: NonZeroUsize,
    /// The size of the board, if the record gives none.
    pub size: Option<Size>,
    /// Whether it is five in a row, even if it has the marks of a game of Go.
    pub is_five_in_a_row: bool,
}

impl Default for RecordChoice {
    fn default() -> RecordChoice {
        RecordChoice {
            game: NonZeroUsize::MIN,
            size: None,
            is_five_in_a_row: false,
        }
    }
}

/// Something that whoever loads a record should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The record names these rules, such as renju.
    OtherRules(String),
    /// The record gives no size, and this one is taken.
    SizeTaken(Size),
    /// The name of the player with this mark is not UTF-8, and is left out.
    NameLeftOut(Mark),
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

/// Reads one game of a `.psq` or SGF file. Bytes that could not be decoded must
/// have been replaced, as [`String::from_utf8_lossy`] does.
///
/// ```
/// let record = files::saved::from_record("(;GM[4]SZ[5:2];B[cb];W[aa])", Default::default())?;
/// assert_eq!(format!("{:?}", record.played.board()), "\
///     2 . . . .\n\
///     . . 1 . .\n");
/// # Ok::<(), files::saved::RecordError>(())
/// ```
pub fn from_record(text: &str, choice: RecordChoice) -> Result<Record, RecordError> {
    let (sheet, games) = if psq::is_psq(text) {
        (psq::read(text)?, 1)
    } else if let Some(start) = sgf_main_line::start(text) {
        sgf::read(text, start, choice)?
    } else {
        return Err(LineError::at(text, 0, "this is neither a .psq record nor SGF").into());
    };
    if choice.game.get() > games {
        return Err(RecordError::NoSuchGame(games));
    }
    Ok(Record {
        played: sheet.play(text)?,
        games,
        caveats: sheet.caveats,
        verdict: sheet.verdict,
    })
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Caveat::OtherRules(rules) => write!(
                f,
                "the record names the rules \"{rules}\", but is judged as five or more in a row"
            ),
            Caveat::SizeTaken(size) => write!(
                f,
                "the record gives no size, so it is read as {size}; --size gives another"
            ),
            Caveat::NameLeftOut(mark) => {
                let side = if *mark == Mark::FIRST {
                    "Black"
                } else {
                    "White"
                };
                write!(f, "{side}'s name is left out, since it is not UTF-8")
            }
        }
    }
}

/// `text` from its first visible ASCII character, with which either format begins.
fn trim_start(text: &str) -> &str {
    text.trim_start_matches(|character: char| !character.is_ascii_graphic())
}
