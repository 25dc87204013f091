//! Opening a saved game or a record.

use std::io::stdin;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use files::saved::{self, RecordChoice, RecordError, SavedGame, Verdict};
use game::Match;

use super::expanded;
use super::saves::{LIMIT, Saves};
use super::text_file::{self, Contents};

/// A match from a file or from flags, and what came with it.
pub struct Opened {
    pub played: Match,
    /// That match, with the rounds that came before.
    pub game: SavedGame,
    /// The files that are known to hold it.
    pub saves: Saves,
    /// Whether it is in another program's format.
    pub is_record: bool,
    /// The result that a record gives.
    pub verdict: Option<Verdict>,
    /// What whoever loads it should be told.
    pub notes: Vec<String>,
}

impl Opened {
    pub fn of(played: Match) -> Opened {
        Opened {
            game: SavedGame::of(&played),
            played,
            saves: Saves::default(),
            is_record: false,
            verdict: None,
            notes: Vec::new(),
        }
    }
}

/// Loads round `number` of a saved game, or that game of a record.
pub fn open(path: &Path, number: Option<NonZeroU32>, choice: RecordChoice) -> Result<Opened> {
    blamed(path, || {
        let number = number.map(NonZeroUsize::try_from).transpose()?;
        let contents = if path == Path::new("-") {
            text_file::decode(stdin(), &LIMIT)?
        } else {
            text_file::read_loosely(&expanded(path), &LIMIT)?
        };
        if saved::is_record(&contents.text) {
            read_record(&contents.text, number, choice)
        } else {
            read_saved(path, contents, number)
        }
    })
}

/// Loads a saved game at its newest round, and nothing else.
pub fn open_saved(path: &Path) -> Result<Opened> {
    blamed(path, || {
        read_saved(path, text_file::read_loosely(path, &LIMIT)?, None)
    })
}

fn blamed<T>(path: &Path, load: impl FnOnce() -> Result<T>) -> Result<T> {
    load().with_context(|| format!("cannot load {}", path.display()))
}

fn read_saved(path: &Path, contents: Contents, number: Option<NonZeroUsize>) -> Result<Opened> {
    ensure!(!contents.text.trim().is_empty(), "the file is empty");
    if !saved::is_saved_game(&contents.text) {
        bail!(
            "this is not a saved game or a record; the kinds of file that are read are \
             this program's own .toml, SGF, PlayOK's records and Piskvork's .psq"
        );
    }
    let text = contents.whole()?;
    let mut loaded = saved::from_toml(&text)?;
    let mut saves = Saves::of_loaded(loaded.comments);
    let rounds = loaded.game.rounds();
    match number.filter(|number| number.get() != rounds) {
        // The file holds more than this match does, so it is not this match's to write.
        Some(number) => {
            let earlier = loaded.game.go_back_to(number, &loaded.played);
            loaded.played = earlier.ok_or(RecordError::NoSuchGame(rounds))?;
        }
        None => saves.note_source(path, text),
    }
    Ok(Opened {
        game: loaded.game,
        saves,
        ..Opened::of(loaded.played)
    })
}

fn read_record(text: &str, number: Option<NonZeroUsize>, choice: RecordChoice) -> Result<Opened> {
    let game = number.unwrap_or(NonZeroUsize::MIN);
    let record = saved::from_record(text, RecordChoice { game, ..choice })?;
    let mut notes: Vec<String> = record.caveats.iter().map(ToString::to_string).collect();
    if number.is_none() && record.games > 1 {
        let games = record.games;
        notes.insert(
            0,
            format!("this is the first of {games} games; --game picks another"),
        );
    }
    Ok(Opened {
        is_record: true,
        verdict: record.verdict,
        notes,
        ..Opened::of(record.played)
    })
}
