//! The state folder, where each unfinished match has a file for `--resume`.
//!
//! A running game holds a lock on its file, and only the holder may change or
//! remove it. A second game that resumes the same match gets a file of its own
//! at its first change. Locks change hands only during a turn at the folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow, bail};
use files::MatchExt;
use game::Match;

use super::atomic::UNFINISHED_PREFIX;
use super::folders;
use super::lock::Lock;
use super::saves::{Saves, identity};

const PREFIX: &str = "match-";
const MAX_KEPT: usize = 20;

/// A half-written file this old belongs to no running game.
const LITTER_AGE: Duration = Duration::from_secs(3600);

/// Computers alone can move far faster than a disk syncs, and nobody misses a
/// few of their moves, so their match is kept only this often.
const COMPUTERS_INTERVAL: Duration = Duration::from_secs(5);

/// One match's place in the state folder.
#[derive(Default)]
pub struct State {
    saves: Saves,
    /// Where the match was last read or written.
    file: Option<PathBuf>,
    /// `None` while `file` is another game's.
    lock: Option<Lock>,
    last_written: Option<Instant>,
}

impl State {
    /// The newest unfinished match, and its place.
    pub fn resume() -> Result<(Match, State)> {
        let folder = folder()?;
        let _turn = Lock::turn_at(&folder);
        for file in newest_first(&folder, PREFIX) {
            let (found, state) = State::open(file).map_err(|error| {
                anyhow!("{error:#}; mend or move that file to resume any match")
            })?;
            if !found.is_finished() {
                return Ok((found, state));
            }
        }
        bail!("there is no unfinished match to resume; matches played on a terminal are kept")
    }

    /// The place of a match that was loaded from `source`. If an earlier moment
    /// of it is already kept, that file is taken over, and not left to go stale.
    pub fn of_loaded(loaded: &Match, source: &Path) -> State {
        let Ok(folder) = folder() else {
            return State::default();
        };
        let _turn = Lock::turn_at(&folder);
        let others = newest_first(&folder, PREFIX).into_iter();
        others
            .filter(|file| identity(file) != identity(source))
            .filter_map(|file| State::open(file).ok())
            .find(|(kept, state)| state.lock.is_some() && kept.leads_to(loaded))
            .map_or_else(State::default, |(_, state)| state)
    }

    fn open(file: PathBuf) -> Result<(Match, State)> {
        let mut state = State::default();
        let found = state.saves.adopt(&file)?;
        state.lock = Lock::of(&file);
        state.file = Some(file);
        Ok((found, state))
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Keeps up with a change.
    pub fn keep(&mut self, current: &Match) -> Result<()> {
        let is_recent = self
            .last_written
            .is_some_and(|time| time.elapsed() < COMPUTERS_INTERVAL);
        if is_recent && !current.has_person() && !current.is_finished() {
            return Ok(());
        }
        self.write(current)
    }

    /// Sees to it that the folder holds `current`, whatever has happened to the file.
    pub fn make_sure_of(&mut self, current: &Match) -> Result<()> {
        match &self.file {
            Some(file) if self.saves.is_up_to_date(file, current) => Ok(()),
            _ => self.write(current),
        }
    }

    fn write(&mut self, current: &Match) -> Result<()> {
        let has_begun = current.round_number() > 1 || !current.board().moves().is_empty();
        let result = if has_begun && !current.is_finished() {
            self.put(current)
        } else {
            self.remove()
        };
        self.last_written = self.lock.as_ref().map(|_| Instant::now());
        result.context("this match cannot be kept for --resume")
    }

    fn put(&mut self, current: &Match) -> Result<()> {
        let folder = folder()?;
        folders::make(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let _turn = Lock::turn_at(&folder);
        let own = self.own_file();
        let file = own.clone().unwrap_or_else(|| folder.join(self.new_name()));
        self.saves.write(&file, current)?;
        self.lock = Lock::of(&file); // The write put a new file in the old one's place.
        self.file = Some(file);
        if own.is_none() {
            tidy(&folder);
        }
        Ok(())
    }

    fn remove(&mut self) -> Result<()> {
        if let Some(file) = self.own_file() {
            let _turn = Lock::turn_at(&folder()?);
            fs::remove_file(file)?;
        }
        (self.file, self.lock) = (None, None);
        Ok(())
    }

    /// The file, unless another game holds it or somebody has edited it.
    fn own_file(&self) -> Option<PathBuf> {
        let file = self.file.clone();
        file.filter(|file| self.lock.is_some() && self.saves.is_ours(file))
    }

    /// `match-TIME-PROCESS.toml`. A branch of another match begins with that one's name.
    fn new_name(&self) -> String {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let own = format!(
            "{}-{}",
            now.unwrap_or_default().as_micros(),
            std::process::id()
        );
        match self
            .file
            .as_ref()
            .and_then(|file| file.file_stem()?.to_str())
        {
            Some(stem) => {
                let trunk: Vec<&str> = stem.split('-').take(3).collect();
                format!("{}-{own}.toml", trunk.join("-"))
            }
            None => format!("{PREFIX}{own}.toml"),
        }
    }
}

/// Each unfinished match that can be read, newest first.
pub fn unfinished() -> Vec<(PathBuf, Match)> {
    let files = folder().map(|folder| newest_first(&folder, PREFIX));
    let read = |file: PathBuf| {
        let found = Saves::default().adopt(&file).ok()?;
        (!found.is_finished()).then_some((file, found))
    };
    files.into_iter().flatten().filter_map(read).collect()
}

fn folder() -> Result<PathBuf> {
    folders::state().context("there is no home folder")
}

/// Removes the oldest matches that nobody is playing, and what killed writes left.
fn tidy(folder: &Path) {
    let oldest = newest_first(folder, PREFIX).into_iter().skip(MAX_KEPT);
    let idle = oldest.filter(|file| Lock::of(file).is_some());
    let is_stale = |file: &PathBuf| modified(file).elapsed().is_ok_and(|age| age > LITTER_AGE);
    let litter = newest_first(folder, UNFINISHED_PREFIX)
        .into_iter()
        .filter(is_stale);
    for file in idle.chain(litter) {
        _ = fs::remove_file(file); // It only takes up room.
    }
}

fn newest_first(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    let mut files: Vec<PathBuf> = named.map(|entry| entry.path()).collect();
    files.sort_by_cached_key(|file| std::cmp::Reverse((modified(file), file.clone())));
    files
}

fn modified(file: &Path) -> SystemTime {
    let time = fs::metadata(file).and_then(|metadata| metadata.modified());
    time.unwrap_or(UNIX_EPOCH)
}
