//! File locks, so that two running games take turns at a file.
//!
//! The system lets a lock go when its process ends, however that happens. Where
//! there are no locks, as on Windows and some network drives, every try succeeds.

use std::fs::File;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// A turn at a folder takes one write. Whoever keeps it for longer is stuck.
const MAX_TRIES: usize = 400;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// Held until it is dropped. It stays with the file if that is renamed.
pub struct Lock {
    #[cfg(unix)]
    _file: Option<nix::fcntl::Flock<File>>,
}

impl Lock {
    /// `None` if somebody else holds `file`.
    #[cfg(unix)]
    pub fn of_file(file: File) -> Option<Lock> {
        use nix::fcntl::{Flock, FlockArg};
        match Flock::lock(file, FlockArg::LockExclusiveNonblock) {
            Err((_, nix::errno::Errno::EWOULDBLOCK)) => None,
            held => Some(Lock { _file: held.ok() }),
        }
    }

    #[cfg(not(unix))]
    pub fn of_file(_: File) -> Option<Lock> {
        Some(Lock {})
    }

    /// `None` if somebody else holds what is at `path`, or nothing is there.
    pub fn of(path: &Path) -> Option<Lock> {
        Lock::of_file(File::open(path).ok()?)
    }

    /// Waits for a turn at `folder`, so that nobody else writes between a look and a write.
    pub fn turn_at(folder: &Path) -> Option<Lock> {
        for _ in 0..MAX_TRIES {
            if let Some(lock) = Lock::of_file(File::open(folder).ok()?) {
                return Some(lock);
            }
            sleep(BETWEEN_TRIES);
        }
        None
    }
}
