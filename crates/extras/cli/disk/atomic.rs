//! Replacing a file so that it is always whole: the old text or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Starts the name of a file that is still being written.
const UNFINISHED_PREFIX: &str = ".tictactoe-";

/// A longer chain of symbolic links is taken for a loop.
const MAX_LINKS: usize = 40;

static WRITING: Mutex<()> = Mutex::new(());

/// Waits for a write to end, and lets none start while the result is held. To
/// end the process in the middle of one would leave litter.
pub fn pause_writes() -> MutexGuard<'static, ()> {
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a new file beside `path`, syncs it, and renames it over `path`.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let _held = pause_writes();
    let path = behind_links(path)?;
    let folder = folder_of(&path);
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    // Renaming needs no permission on the file itself, so that is asked for here.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    if !folder.try_exists()? {
        return Err(io::Error::other(format!(
            "the folder {} does not exist",
            folder.display()
        )));
    }

    // `create_new` gives the usual permissions; a temporary file's are private.
    let mut builder = tempfile::Builder::new();
    let mut new = builder
        .prefix(UNFINISHED_PREFIX)
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file_mut().write_all(contents.as_ref())?;
    new.as_file().sync_all()?;
    // On Windows `persist` fails if any process has the old file open, and `rename` need not.
    let mut new = new.into_temp_path();
    fs::rename(&new, &path)?;
    new.disable_cleanup(true);
    // Not every system can sync a folder, and the file is whole either way.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    }
}

/// Where `path` leads, so that a link is written through and not replaced.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links go round in a loop"))
}
