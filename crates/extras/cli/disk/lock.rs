//! File locks, so that two running games take turns at a file.
//!
//! The system lets a lock go when its process ends, however that happens. Where
//! there are no locks, as on some network drives, every try succeeds.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// A turn at a folder takes one write. Whoever keeps it for longer is stuck.
const MAX_TRIES: usize = 400;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// Held until it is dropped.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if somebody else holds what is at `path`, or nothing is there.
    pub fn of(path: &Path) -> Option<Lock> {
        Lock::try_at(path).ok()
    }

    /// Waits for a turn at `folder`, so that nobody else writes between a look and a write.
    pub fn turn_at(folder: &Path) -> Option<Lock> {
        for _ in 0..MAX_TRIES {
            match Lock::try_at(folder) {
                Err(TryLockError::WouldBlock) => sleep(BETWEEN_TRIES),
                result => return result.ok(),
            }
        }
        None
    }

    fn try_at(path: &Path) -> Result<Lock, TryLockError> {
        let file = file_to_lock(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(TryLockError::WouldBlock),
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Lock { _file: file }),
        }
    }
}

#[cfg(unix)]
fn file_to_lock(path: &Path) -> Result<File, TryLockError> {
    File::open(path).map_err(TryLockError::Error)
}

/// Windows cannot lock a folder, and lets nobody else read a file that is locked. So an
/// empty file is locked in its place, which the system deletes when its holder lets go.
#[cfg(windows)]
fn file_to_lock(path: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_ACCESS_DENIED: i32 = 5; // As it is while the file is being deleted.
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let lock_file = match path.metadata().map_err(TryLockError::Error)?.is_dir() {
        true => path.join(".tictactoe-lock"),
        false => path.with_extension("tictactoe-lock"),
    };
    File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .share_mode(0) // Or whoever tried in vain would delete it.
        .custom_flags(FILE_FLAG_DELETE_ON_CLOSE)
        .open(lock_file)
        .map_err(|error| match error.raw_os_error() {
            Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION) => TryLockError::WouldBlock,
            _ => TryLockError::Error(error),
        })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_lock_has_one_holder_stops_no_reader_and_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("match.toml");
        assert!(Lock::of(&file).is_none());
        fs::write(&file, "moves").unwrap();
        for path in [&file, folder.path()] {
            let held = Lock::of(path).unwrap();
            assert!(Lock::of(path).is_none() && Lock::of(path).is_none());
            assert_eq!(fs::read_to_string(&file).unwrap(), "moves");
            drop(held);
            assert!(Lock::of(path).is_some());
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn no_write_is_lost_when_each_takes_a_turn() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("count");
        fs::write(&file, "").unwrap();
        let add_ten = || {
            for _ in 0..10 {
                let _turn = Lock::turn_at(folder.path()).unwrap();
                let text = fs::read_to_string(&file).unwrap();
                sleep(Duration::from_millis(1));
                fs::write(&file, text + "|").unwrap();
            }
        };
        std::thread::scope(|scope| drop([(); 3].map(|()| scope.spawn(add_ten))));
        assert_eq!(fs::read_to_string(&file).unwrap().len(), 30);
    }
}
