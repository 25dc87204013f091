//! The state folder, where each unfinished match has a file for `--resume`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow, bail};
use game::Match;

use super::atomic::UNFINISHED_PREFIX;
use super::folders;
use super::saves::{Saves, identity};

const PREFIX: &str = "match-";
const MOST_KEPT: usize = 20;

/// A half-written file this old belongs to no running game.
const LITTER_AGE: Duration = Duration::from_secs(3600);

/// Computers alone can move far faster than a disk syncs, and nobody misses a
/// few of their moves, so their match is kept only this often.
const COMPUTERS_INTERVAL: Duration = Duration::from_secs(5);

/// One match's place in the state folder.
#[derive(Default)]
pub struct State {
    saves: Saves,
    file: Option<PathBuf>,
    last_written: Option<Instant>,
}

impl State {
    /// The newest unfinished match, and its place.
    pub fn resume() -> Result<(Match, State)> {
        for file in newest_first(&folder()?, PREFIX) {
            let mut saves = Saves::default();
            let found = saves.adopt(&file).map_err(|error| {
                anyhow!("{error:#}; mend or move that file to resume any match")
            })?;
            if !found.is_finished() {
                let file = Some(file);
                return Ok((
                    found,
                    State {
                        saves,
                        file,
                        last_written: None,
                    },
                ));
            }
        }
        bail!("there is no unfinished match to resume; matches played on a terminal are kept")
    }

    /// The place of a match that was loaded from `source`. If an earlier moment
    /// of it is already kept, that file is taken over, and not left to go stale.
    pub fn of_loaded(loaded: &Match, source: &Path) -> State {
        let files = folder().map(|folder| newest_first(&folder, PREFIX));
        let take_over = |file: PathBuf| {
            let mut saves = Saves::default();
            let is_earlier = saves.adopt(&file).ok()?.leads_to(loaded);
            let file = Some(file).filter(|file| is_earlier && identity(file) != identity(source));
            file.is_some().then_some(State {
                saves,
                file,
                last_written: None,
            })
        };
        files
            .into_iter()
            .flatten()
            .find_map(take_over)
            .unwrap_or_default()
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn keep(&mut self, current: &Match) -> Result<()> {
        let is_recent = self
            .last_written
            .is_some_and(|time| time.elapsed() < COMPUTERS_INTERVAL);
        if is_recent && !current.table().has_interactive_player() && !current.is_finished() {
            return Ok(());
        }
        // If another terminal has resumed this match, the two go separate ways.
        self.file.take_if(|file| !self.saves.is_ours(file));
        let has_begun = current.round_number() > 1 || !current.board().moves().is_empty();
        let result = match (&self.file, has_begun && !current.is_finished()) {
            (Some(file), true) => self.saves.write(file, current),
            (None, true) => self.start_file(current),
            (_, false) => self
                .file
                .take()
                .map_or(Ok(()), |file| Ok(fs::remove_file(file)?)),
        };
        self.last_written = self.file.as_ref().map(|_| Instant::now());
        result.context("this match cannot be kept for --resume")
    }

    fn start_file(&mut self, current: &Match) -> Result<()> {
        let folder = folder()?;
        folders::make(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let file = folder.join(format!(
            "{PREFIX}{}-{}.toml",
            now.as_micros(),
            std::process::id()
        ));
        self.saves.write(&file, current)?;
        tidy(&folder, &file);
        self.file = Some(file);
        Ok(())
    }
}

fn folder() -> Result<PathBuf> {
    folders::state().context("there is no home folder")
}

/// Removes the oldest matches other than `new`, and what killed writes left.
fn tidy(folder: &Path, new: &Path) {
    let others = newest_first(folder, PREFIX)
        .into_iter()
        .filter(|file| file != new);
    let is_stale = |file: &PathBuf| modified(file).elapsed().is_ok_and(|age| age > LITTER_AGE);
    let litter = newest_first(folder, UNFINISHED_PREFIX)
        .into_iter()
        .filter(is_stale);
    for file in others.skip(MOST_KEPT - 1).chain(litter) {
        _ = fs::remove_file(file); // Another terminal may have got there first.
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
