//! On Unix the child is put in a process group, with a leader that outlives us to end it.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use process_wrap::std::{ChildWrapper, CommandWrap, ResetSigmask};

/// The leader of a process group, which kills the whole group when its input closes. The
/// system closes that even if we are killed outright, when no code of ours could run.
pub(super) struct Watchdog(Child);

pub(super) fn spawn(mut command: Command) -> io::Result<(Box<dyn ChildWrapper>, Watchdog)> {
    let watchdog = Watchdog::spawn()?;
    command.process_group(watchdog.0.id().cast_signed());
    // The game blocks some signals, to wait for them on a thread. A child would inherit that.
    let child = CommandWrap::from(command).wrap(ResetSigmask).spawn()?;
    Ok((child, watchdog))
}

impl Watchdog {
    fn spawn() -> io::Result<Watchdog> {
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

impl Drop for Watchdog {
    /// It may have been stopped along with the program, so this does not leave the work to it.
    fn drop(&mut self) {
        _ = killpg(Pid::from_raw(self.0.id().cast_signed()), Signal::SIGKILL);
        _ = self.0.wait();
    }
}
