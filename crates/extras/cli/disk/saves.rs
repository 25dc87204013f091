//! Saved games at paths that the user names, and what may be overwritten.

use std::collections::HashMap;
use std::io::stdin;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use files::saved::{RecordError, Verdict};
use files::{MatchExt, saved};
use game::Match;

use super::text_file::{self, Limit};
use super::{atomic, expanded};

const LIMIT: Limit = Limit {
    bytes: 16 << 20,
    refusal: "it is over 16 MiB, the limit for a saved game or a record",
};

/// A match from a file or from flags, and what came with it.
pub struct Opened {
    pub played: Match,
    /// Whether another program wrote it.
    pub is_record: bool,
    /// The result that a record gives.
    pub verdict: Option<Verdict>,
    /// What whoever loads it should be told.
    pub notes: Vec<String>,
}

impl Opened {
    pub fn of(played: Match) -> Opened {
        Opened {
            played,
            is_record: false,
            verdict: None,
            notes: Vec::new(),
        }
    }
}

/// The files known to hold the match being played.
#[derive(Default)]
pub struct Saves {
    /// What each held when last read or written. Other text there is somebody else's.
    known: HashMap<PathBuf, String>,
    /// A new match is not the one in any other file, however alike they begin.
    is_continued: bool,
}

/// What is at a path.
enum Occupant {
    Nothing,
    Ours,
    Saved(Box<Match>),
}

impl Saves {
    /// Loads a saved game, or a game of a record.
    pub fn open(&mut self, path: &Path, game: Option<NonZeroU32>) -> Result<Opened> {
        let open = || {
            let contents = if path == Path::new("-") {
                text_file::decode(stdin(), &LIMIT)?
            } else {
                text_file::read_loosely(&expanded(path), &LIMIT)?
            };
            if saved::is_record(&contents.text) {
                return read_record(&contents.text, game);
            }
            let played = self.read_saved(path, contents.whole()?)?;
            let is_first = game.is_none_or(|number| number.get() == 1);
            ensure!(is_first, RecordError::NoSuchGame(1));
            Ok(Opened::of(played))
        };
        blamed(path, open)
    }

    /// Loads a saved game, and nothing else.
    pub fn adopt(&mut self, path: &Path) -> Result<Match> {
        blamed(path, || {
            self.read_saved(path, text_file::read(&expanded(path), &LIMIT)?)
        })
    }

    /// Says that the match being played was begun in an earlier run, whose
    /// files may hold earlier moments of it.
    pub fn go_on_with_earlier_match(&mut self) {
        self.is_continued = true;
    }

    fn read_saved(&mut self, path: &Path, text: String) -> Result<Match> {
        let loaded = saved::from_toml(&text)?;
        self.known.insert(identity(path), text);
        self.go_on_with_earlier_match();
        Ok(loaded)
    }

    /// Writes `current` over nothing, a saved game, or a record that this run wrote.
    pub fn write(&mut self, path: &Path, current: &Match) -> Result<()> {
        let blame = || format!("cannot save to {}", path.display());
        let text = self.text_for(path, current).with_context(blame)?;
        atomic::write(&expanded(path), &text).with_context(blame)?;
        self.known.insert(identity(path), text);
        Ok(())
    }

    /// Refuses a `path` that `current` may not be written to unasked.
    pub fn check(&self, path: &Path, current: &Match) -> Result<()> {
        ensure!(
            !self.holds_another_match(path, current),
            "{0} holds another unfinished match; continue it with --load {0}, or choose another file",
            path.display()
        );
        let text = self.text_for(path, current);
        text.map(drop)
            .with_context(|| format!("cannot save to {}", path.display()))
    }

    /// Whether writing `current` to `path` would replace another unfinished match.
    pub fn holds_another_match(&self, path: &Path, current: &Match) -> bool {
        let Ok(Occupant::Saved(saved)) = self.occupant(path) else {
            return false;
        };
        let is_earlier_moment = self.is_continued && saved.leads_to(current);
        !saved.is_finished() && !is_earlier_moment
    }

    /// Whether `path` is just as it was last read or written.
    pub fn is_ours(&self, path: &Path) -> bool {
        matches!(self.occupant(path), Ok(Occupant::Ours))
    }

    /// Whether `path` holds just what writing `current` would put there.
    pub fn is_up_to_date(&self, path: &Path, current: &Match) -> bool {
        let text = self.text_for(path, current).ok();
        self.is_ours(path) && self.known.get(&identity(path)) == text.as_ref()
    }

    /// SGF for `NAME.sgf`, unless that holds a saved game, which has more in it.
    fn text_for(&self, path: &Path, current: &Match) -> Result<String> {
        let holds_saved_game = match self.occupant(path)? {
            Occupant::Nothing => false,
            Occupant::Ours => !self
                .known
                .get(&identity(path))
                .is_some_and(|text| saved::is_record(text)),
            Occupant::Saved(_) => true,
        };
        let is_named_sgf = path
            .extension()
            .is_some_and(|kind| kind.eq_ignore_ascii_case("sgf"));
        if is_named_sgf && !holds_saved_game {
            return Ok(saved::to_sgf(current, None)?);
        }
        Ok(saved::to_toml(current)?)
    }

    /// An error for anything that must not be overwritten.
    fn occupant(&self, path: &Path) -> Result<Occupant> {
        match fs::metadata(expanded(path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Occupant::Nothing),
            found => ensure!(found?.is_file(), "it is a folder or a device, not a file"),
        }
        const FOREIGN: &str =
            "it is not a saved game that this program can read, so it is left as it is";
        let contents = text_file::read_loosely(&expanded(path), &LIMIT).context(FOREIGN)?;
        if self.known.get(&identity(path)) == Some(&contents.text) {
            return Ok(Occupant::Ours);
        }
        ensure!(
            !saved::is_record(&contents.text),
            "it is a record from another program, not a saved game, so it is left as it is"
        );
        let text = contents.whole().context(FOREIGN)?;
        Ok(if text.trim().is_empty() {
            Occupant::Nothing
        } else {
            Occupant::Saved(Box::new(saved::from_toml(&text).context(FOREIGN)?))
        })
    }
}

/// The same for every spelling of one file's path.
pub fn identity(path: &Path) -> PathBuf {
    let path = expanded(path);
    path.canonicalize().unwrap_or(path)
}

fn blamed<T>(path: &Path, load: impl FnOnce() -> Result<T>) -> Result<T> {
    load().with_context(|| format!("cannot load {}", path.display()))
}

fn read_record(text: &str, game: Option<NonZeroU32>) -> Result<Opened> {
    let number = game.unwrap_or(NonZeroU32::MIN).try_into()?;
    let record = saved::from_record(text, number)?;
    let mut notes: Vec<String> = record.caveats.iter().map(ToString::to_string).collect();
    if game.is_none() && record.games > 1 {
        notes.insert(
            0,
            format!(
                "this is the first of {} games; --game picks another",
                record.games
            ),
        );
    }
    Ok(Opened {
        played: record.played,
        is_record: true,
        verdict: record.verdict,
        notes,
    })
}
