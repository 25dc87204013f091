//! The program's own folders. They follow the XDG rules on every system, so
//! that the docs can name one place.

use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, Xdg};

/// `~/.config/tictactoe`; `None` if there is no home folder.
pub fn config() -> Option<PathBuf> {
    Some(Xdg::new().ok()?.config_dir().join("tictactoe"))
}

/// `~/.local/state/tictactoe`; `None` if there is no home folder.
pub fn state() -> Option<PathBuf> {
    Some(Xdg::new().ok()?.state_dir()?.join("tictactoe"))
}

/// Makes what is missing of `folder`, for its owner alone, as XDG asks.
pub fn make(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
