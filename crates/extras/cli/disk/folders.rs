//! The program's own folders: XDG's on Linux and macOS, where terminal programs keep
//! theirs, and `AppData` on Windows.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::base_strategy::{BaseStrategy, Windows, Xdg};

const NAME: &str = "tictactoe";

/// For settings and skins; `None` if there is no home folder.
pub fn config() -> Option<PathBuf> {
    let xdg = Xdg::new().ok()?.config_dir().join(NAME);
    match is_in_use(&xdg, "XDG_CONFIG_HOME") {
        true => Some(xdg),
        false => Some(Windows::new().ok()?.config_dir().join(NAME)),
    }
}

/// For unfinished matches and the history; `None` if there is no home folder.
pub fn state() -> Option<PathBuf> {
    let xdg = Xdg::new().ok()?.state_dir()?.join(NAME);
    match is_in_use(&xdg, "XDG_STATE_HOME") {
        true => Some(xdg),
        // This is `%LOCALAPPDATA%`, which Windows does not empty as one would a cache.
        false => Some(Windows::new().ok()?.cache_dir().join(NAME)),
    }
}

/// On Windows an XDG folder is used only if it is there already, or its `variable` is set.
fn is_in_use(xdg: &Path, variable: &str) -> bool {
    !cfg!(windows) || xdg.exists() || env::var_os(variable).is_some_and(|it| !it.is_empty())
}

/// Makes what is missing of `folder`, for its owner alone, as XDG asks.
pub fn make(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
