//! Finding the unfinished matches in the state folder.

use std::collections::BinaryHeap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use game::Match;

use super::folders;
use super::loading::{self, Opened};
use super::lock::Lock;

/// A match's file is named with these at its ends.
pub(super) const PREFIX: &str = "match-";
pub(super) const SUFFIX: &str = ".toml";

/// A match, and the file that it is kept in.
pub struct Unfinished {
    pub file: PathBuf,
    pub opened: Opened,
}

/// Whether there is more to play. With no set length there always could be, so one round
/// alone is finished when it ends, and a longer match only when somebody says so.
pub(super) fn is_unfinished(played: &Match) -> bool {
    !played.is_finished() || (played.length.is_open() && played.round_number() > 1)
}

/// Each unfinished match, newest first, read as it is wanted. A file that cannot be
/// read is left as it is, and `tell` hears why.
pub fn newest_first(mut tell: impl FnMut(String)) -> impl Iterator<Item = Unfinished> {
    files().filter_map(move |file| match loading::open_saved(&file) {
        Ok(opened) => is_unfinished(&opened.played).then_some(Unfinished { file, opened }),
        Err(error) => {
            tell(format!("{error:#}; it is left as it is"));
            None
        }
    })
}

/// Deletes the match in `file`, unless a running game holds it. Says whether it did.
pub fn delete(file: &Path) -> Result<bool> {
    let _turn = Lock::turn_at(&folder()?);
    if Lock::of(file).is_none() {
        return Ok(false);
    }
    fs::remove_file(file).with_context(|| format!("cannot delete {}", file.display()))?;
    Ok(true)
}

pub(super) fn folder() -> Result<PathBuf> {
    folders::state().context("there is no home folder")
}

/// The files that are named as matches are, newest first.
pub(super) fn files() -> impl Iterator<Item = PathBuf> {
    let folder = folders::state().unwrap_or_default();
    let mut files = Vec::new();
    for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
        if let Ok(name) = entry.file_name().into_string()
            && name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && let Ok(metadata) = entry.metadata()
            && (metadata.is_file() || metadata.is_symlink())
        {
            files.push((metadata.modified().ok(), name));
        }
    }
    // Often only the newest is wanted, so they are not all sorted.
    let mut files = BinaryHeap::from(files);
    std::iter::from_fn(move || Some(folder.join(files.pop()?.1)))
}
