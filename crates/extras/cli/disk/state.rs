//! One match's file in the state folder, for `--resume`.
//!
//! A running game holds a lock on its file, and only the holder may change or
//! remove it. A second game that resumes the same match gets a file of its own
//! at its first change. Locks change hands only during a turn at the folder.

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use files::saved::SavedGame;

use super::loading::{self, Opened};
use super::lock::Lock;
use super::saves::{Occupied, Overwrite, Saves};
use super::unfinished::{self, PREFIX, SUFFIX, Unfinished, folder};
use super::{folders, identity};

/// How many of the newest matches are looked through for an earlier moment of one that is loaded.
const MAX_COMPARED: usize = 20;

#[derive(Default)]
pub struct State {
    saves: Saves,
    /// Where the match was last read or written.
    file: Option<PathBuf>,
    /// `None` while `file` is another game's.
    lock: Option<Lock>,
    /// The file that the match was loaded from, until the first write.
    source: Option<PathBuf>,
}

impl State {
    /// The unfinished match that `history` gives this `number`, and its place.
    /// `tell` hears of each file on the way that cannot be read.
    pub fn resume(number: NonZeroU32, tell: impl FnMut(String)) -> Result<(Opened, State)> {
        let _turn = Lock::turn_at(&folder()?);
        let mut count = 0;
        for Unfinished { file, mut opened } in unfinished::newest_first(tell) {
            count += 1;
            if count == number.get() {
                let saves =
                    std::mem::replace(&mut opened.saves, Saves::of_loaded(Default::default()));
                return Ok((opened, State::at(file, saves)));
            }
        }
        if count > 0 {
            bail!("there is no unfinished match {number}: tictactoe history lists {count}");
        }
        bail!("there is no unfinished match to resume; matches played on a terminal are kept")
    }

    /// The place of a match that was loaded from `source`.
    pub fn of_loaded(source: &Path) -> State {
        State {
            source: Some(identity(source)),
            ..State::default()
        }
    }

    fn at(file: PathBuf, saves: Saves) -> State {
        State {
            saves,
            lock: Lock::of(&file),
            file: Some(file),
            source: None,
        }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Sees to it that the folder holds `game`, whatever has happened to the file.
    pub fn put(&mut self, game: &SavedGame) -> Result<()> {
        let folder = folder()?;
        folders::make(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let _turn = Lock::turn_at(&folder);
        self.take_over_earlier_moment(game);
        if let Some(file) = &self.file {
            if self.lock.is_none() && self.saves.holds(file, game) {
                return Ok(());
            }
            if self.lock.is_some() {
                match self.saves.write_in_turn(file, game, Overwrite::Never) {
                    Err(error) if error.is::<Occupied>() => {} // Somebody has edited it.
                    result => return result.map(|()| self.lock_again()),
                }
            }
        }
        let file = folder.join(new_name());
        self.saves.write_in_turn(&file, game, Overwrite::Never)?;
        self.file = Some(file);
        self.lock_again();
        Ok(())
    }

    /// Removes the file of `game`, unless another game holds it or somebody has edited it.
    pub fn remove(&mut self, game: &SavedGame) -> Result<()> {
        if self.file.is_none() && self.source.is_none() {
            return Ok(());
        }
        let _turn = Lock::turn_at(&folder()?);
        self.take_over_earlier_moment(game);
        if let (Some(file), Some(_)) = (&self.file, &self.lock)
            && self.saves.is_unchanged(file)
        {
            fs::remove_file(file)?;
        }
        (self.file, self.lock) = (None, None);
        Ok(())
    }

    /// A write puts a new file in the old one's place.
    fn lock_again(&mut self) {
        self.lock = None;
        self.lock = self.file.as_deref().and_then(Lock::of);
    }

    /// A match that was saved by hand is kept here too. When it is loaded, that file is
    /// taken over, and not left to go stale.
    fn take_over_earlier_moment(&mut self, game: &SavedGame) {
        let Some(source) = self.source.take() else {
            return;
        };
        for file in unfinished::files().take(MAX_COMPARED) {
            if let Ok(kept) = loading::open_saved(&file)
                && identity(&file) != source
                && kept.game.leads_to(game)
                && let state @ State { lock: Some(_), .. } = State::at(file, kept.saves)
            {
                *self = state;
                return;
            }
        }
    }
}

/// `match-TIME-PROCESS.toml`.
fn new_name() -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    let (time, process) = (now.unwrap_or_default().as_micros(), std::process::id());
    format!("{PREFIX}{time}-{process}{SUFFIX}")
}
