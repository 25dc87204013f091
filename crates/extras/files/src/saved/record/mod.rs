//! Games of five in a row as other programs save them.

mod playok;
mod psq;
mod rule;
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
use variants::Known;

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
    /// Its rule, if it names none. With one, it is not taken for a game of Go.
    pub variant: Option<Known>,
}

impl Default for RecordChoice {
    fn default() -> RecordChoice {
        RecordChoice {
            game: NonZeroUsize::MIN,
            size: None,
            variant: None,
        }
    }
}

/// Something that whoever loads a record should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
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
    /// The record names this rule, which we do not have.
    #[error(
        "the record names the rule \"{0}\"; to judge it by one of ours, give --variant gomoku, exact or renju"
    )]
    OtherRule(String),
    /// It names none, and those that fit its moves give these results.
    #[error("the record names no rule, and {0}; say which with --variant")]
    RuleMatters(String),
}

/// Whether `text` begins as a `.psq` of Piskvork, a record of PlayOK or an SGF file does.
pub fn is_record(text: &str) -> bool {
    psq::is_psq(text) || playok::is_playok(text) || sgf_main_line::start(text).is_some()
}

/// Reads one game of such a file. Bytes that could not be decoded must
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
        (Some(psq::read(text)?), 1)
    } else if playok::is_playok(text) {
        playok::read(text, choice.game.get())?
    } else if let Some(start) = sgf_main_line::start(text) {
        let (sheet, games) = sgf::read(text, start, choice)?;
        (Some(sheet), games)
    } else {
        return Err(LineError::at(text, 0, "this is not SGF, a .psq or a record of PlayOK").into());
    };
    let sheet = sheet.filter(|_| choice.game.get() <= games);
    let sheet = sheet.ok_or(RecordError::NoSuchGame(games))?;
    Ok(Record {
        played: rule::play(&sheet, choice.variant, text)?,
        games,
        caveats: sheet.caveats,
        verdict: sheet.verdict,
    })
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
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
