//! A child process that leaves nothing running behind it.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::Command;

use process_wrap::std::ChildWrapper;

/// A child, and all that it starts. They are killed when this is dropped.
pub(crate) struct Group {
    pub(crate) child: Box<dyn ChildWrapper>,
    _watchdog: system::Watchdog,
}

impl Group {
    pub(crate) fn spawn(command: Command) -> io::Result<Group> {
        let (child, _watchdog) = system::spawn(command)?;
        Ok(Group { child, _watchdog })
    }
}

impl Drop for Group {
    /// These fail only for a process that has already gone.
    fn drop(&mut self) {
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}
