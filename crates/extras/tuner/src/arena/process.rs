//! Another program, which is spoken to in lines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

/// A program forfeits a move that takes this much longer than its limit.
pub const GRACE: Duration = Duration::from_secs(1);

/// A running program, which is killed when this is dropped.
pub struct Process {
    child: Child,
    input: ChildStdin,
    /// A thread reads these, so that the wait for one can end.
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Process> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let name = command.get_program().display();
        let mut child = started.with_context(|| format!("cannot start {name}"))?;
        let output = BufReader::new(child.stdout.take().context("no pipe from the program")?);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            let mut lines = output.lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        Ok(Process {
            input: child.stdin.take().context("no pipe to the program")?,
            child,
            lines,
        })
    }

    /// Sends `lines`, in one piece.
    pub fn say(&mut self, lines: &str) -> Result<()> {
        let sent = self.input.write_all(format!("{lines}\n").as_bytes());
        sent.context("the program has stopped")
    }

    /// The next line that `is_wanted`, if one comes within `timeout`.
    pub fn read_line(&mut self, timeout: Duration, is_wanted: fn(&str) -> bool) -> Result<String> {
        let began = Instant::now();
        loop {
            match self
                .lines
                .recv_timeout(timeout.saturating_sub(began.elapsed()))
            {
                Ok(line) if is_wanted(line.trim()) => return Ok(line.trim().to_owned()),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => bail!("the program did not answer in time"),
                Err(RecvTimeoutError::Disconnected) => bail!("the program has stopped"),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already, and then there is nothing to do.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
