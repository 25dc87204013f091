//! The real disk: saved games, the state folder, the history and skin files.

pub mod atomic;
pub mod autosave;
pub mod folders;
pub mod history;
mod lock;
pub mod recorder;
pub mod saves;
pub mod skin_files;
pub mod state;
pub mod text_file;

use std::path::{Path, PathBuf};

/// `path`, with a leading `~` read as the home folder. No shell has done that
/// for a path typed at the prompt.
fn expanded(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
