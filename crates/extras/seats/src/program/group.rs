//! A child process that leaves nothing running behind it.

use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A child, and all that it starts. They are killed when this is dropped.
pub(crate) struct Group {
    pub(crate) child: Box<dyn ChildWrapper>,
    #[cfg(unix)]
    _watchdog: Watchdog,
}

impl Group {
    #[cfg(unix)]
    pub(crate) fn spawn(mut command: Command) -> io::Result<Group> {
        use std::os::unix::process::CommandExt;

        let watchdog = Watchdog::spawn()?;
        command.process_group(watchdog.0.id().cast_signed());
        // The game blocks some signals, to wait for them on a thread. A child would inherit that.
        let child = CommandWrap::from(command)
            .wrap(process_wrap::std::ResetSigmask)
            .spawn()?;
        Ok(Group {
            child,
            _watchdog: watchdog,
        })
    }

    /// Elsewhere a Ctrl-C reaches every process of the console.
    #[cfg(not(unix))]
    pub(crate) fn spawn(command: Command) -> io::Result<Group> {
        Ok(Group {
            child: CommandWrap::from(command).spawn()?,
        })
    }
}

impl Drop for Group {
    /// These fail only for a process that has already gone.
    fn drop(&mut self) {
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}

/// The leader of a process group, which kills the whole group when its input closes. The
/// system closes that even if we are killed outright, when no code of ours could run.
#[cfg(unix)]
struct Watchdog(std::process::Child);

#[cfg(unix)]
impl Watchdog {
    fn spawn() -> io::Result<Watchdog> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        // The traps keep it going if the program signals its own group, or reads the terminal.
        let script = "trap '' HUP INT QUIT TERM TSTP TTIN TTOU; read _; kill -s KILL 0";
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).process_group(0);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        shell.spawn().map(Watchdog)
    }
}

#[cfg(unix)]
impl Drop for Watchdog {
    /// It may have been stopped along with the program, so this does not leave the work to it.
    fn drop(&mut self) {
        use nix::sys::signal::{Signal, killpg};

        _ = killpg(
            nix::unistd::Pid::from_raw(self.0.id().cast_signed()),
            Signal::SIGKILL,
        );
        _ = self.0.wait();
    }
}
