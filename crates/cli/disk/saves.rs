//! Saved games at paths that the user names, and what may be overwritten.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use game::Match;

use super::text_file::{self, Limit};
use super::{atomic, expanded};

const LIMIT: Limit = Limit {
    bytes: 16 << 20,
    refusal: "it is over 16 MiB, the limit for a saved game",
};

pub fn load(path: &Path) -> Result<Match> {
    Saves::default().adopt(path)
}

/// The files known to hold the match being played.
#[derive(Default)]
pub struct Saves {
    /// What each held when last read or written. Other text there is somebody else's.
    known: HashMap<PathBuf, String>,
}

/// What is at a path.
enum Occupant {
    Nothing,
    Ours,
    Saved(Box<Match>),
}

impl Saves {
    /// Loads the match that is to be played.
    pub fn adopt(&mut self, path: &Path) -> Result<Match> {
        let blame = || format!("cannot load {}", path.display());
        let text = text_file::read(&expanded(path), &LIMIT).with_context(blame)?;
        let loaded = saved::from_toml(&text).with_context(blame)?;
        self.known.insert(identity(path), text);
        Ok(loaded)
    }

    /// Writes `current` over nothing, or over a saved game.
    pub fn write(&mut self, path: &Path, current: &Match) -> Result<()> {
        let blame = || format!("cannot save to {}", path.display());
        self.occupant(path).with_context(blame)?;
        let text = saved::to_toml(current).with_context(blame)?;
        atomic::write(&expanded(path), &text).with_context(blame)?;
        self.known.insert(identity(path), text);
        Ok(())
    }

    pub fn holds_another_match(&self, path: &Path, current: &Match) -> bool {
        matches!(self.occupant(path), Ok(Occupant::Saved(saved))
            if !saved.is_finished() && !leads_to(&saved, current))
    }

    /// Whether `path` is just as it was last read or written.
    pub fn is_ours(&self, path: &Path) -> bool {
        matches!(self.occupant(path), Ok(Occupant::Ours))
    }

    /// An error for anything that must not be overwritten.
    fn occupant(&self, path: &Path) -> Result<Occupant> {
        match fs::metadata(expanded(path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Occupant::Nothing),
            found => ensure!(found?.is_file(), "it is a folder or a device, not a file"),
        }
        const FOREIGN: &str =
            "it is not a saved game that this program can read, so it is left as it is";
        let text = text_file::read(&expanded(path), &LIMIT).context(FOREIGN)?;
        Ok(if text.trim().is_empty() {
            Occupant::Nothing
        } else if self.known.get(&identity(path)) == Some(&text) {
            Occupant::Ours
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

/// Whether `saved` is an earlier moment of `current`, as a file saved before
/// `--resume` is.
pub fn leads_to(saved: &Match, current: &Match) -> bool {
    let names = |of: &Match| -> Vec<String> {
        of.table().seats().iter().map(ToString::to_string).collect()
    };
    let is_earlier = saved.round_number() < current.round_number()
        || saved.round_number() == current.round_number()
            && current.board().moves().starts_with(saved.board().moves());
    is_earlier
        && saved.seed == current.seed
        && saved.board().rules() == current.board().rules()
        && names(saved) == names(current)
}
