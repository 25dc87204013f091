//! The real disk: saved games, the state folder, the history and skin files.

pub mod atomic;
pub mod autosave;
pub mod folders;
pub mod history;
pub mod loading;
mod lock;
pub mod recorder;
pub mod save_file;
pub mod saves;
pub mod skin_files;
pub mod standings;
pub mod state;
pub mod text_file;
mod trouble;
pub mod unfinished;

use std::path::{Path, PathBuf};

/// The same for every spelling of one file's path, whether or not the file is there yet.
fn identity(path: &Path) -> PathBuf {
    let path = expanded(path);
    let in_folder = || {
        Some(
            atomic::folder_of(&path)
                .canonicalize()
                .ok()?
                .join(path.file_name()?),
        )
    };
    let found = path.canonicalize().ok().or_else(in_folder);
    found.unwrap_or(path)
}

/// `path`, with a leading `~` read as the home folder. No shell has done that
/// for a path typed at the prompt.
fn expanded(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
