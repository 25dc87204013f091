//! A child process that can be asked a question, and that cannot make us wait,
//! fill our memory or outlive us.
//!
//! Each of its three pipes has a thread, since a read or a write may block for ever.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use crate::program::protocol::Fault;

/// How much of the end of its standard error is kept, and how many lines of that are shown.
const TAIL_BYTES: usize = 1 << 10;
const TAIL_LINES: usize = 5;

/// How long its standard error may stay open once it has been killed.
const STDERR_WAIT: Duration = Duration::from_millis(500);

pub(crate) struct Process {
    child: Child,
    watchdog: Option<Child>,
    questions: SyncSender<String>,
    answers: Receiver<String>,
    /// Gives the end of its standard error, once that is closed.
    tail: Receiver<Vec<u8>>,
}

impl Process {
    pub(crate) fn start(words: &[String], environment: Vec<(&str, String)>) -> io::Result<Process> {
        let (name, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(name);
        command.args(arguments).envs(environment);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let watchdog = spawn_watchdog(&mut command)?;
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut input), Some(output), Some(errors)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (questions, to_write) = mpsc::sync_channel::<String>(2);
        thread::Builder::new().spawn(move || {
            to_write
                .iter()
                .try_for_each(|text| input.write_all(text.as_bytes()))
        })?;

        // With no room in the channel, a program that prints on and on has to wait.
        let (was_read, answers) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(Some(line)) = text::read_start_of_line(&mut output)
                && was_read.send(line).is_ok()
            {}
        })?;

        let (was_closed, tail) = mpsc::channel();
        thread::Builder::new().spawn(move || was_closed.send(tail_of(errors)))?;
        Ok(Process {
            child,
            watchdog,
            questions,
            answers,
            tail,
        })
    }

    /// Sends `question`, and waits for one line.
    pub(crate) fn ask(&mut self, question: String, time: Duration) -> Result<String, Fault> {
        // One that has closed its input may still have answered.
        if let Err(TrySendError::Full(_)) = self.questions.try_send(question) {
            return Err(Fault::NotReading);
        }
        self.answers
            .recv_timeout(time)
            .map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::TooSlow(time),
                RecvTimeoutError::Disconnected => Fault::Ended,
            })
    }

    /// Ends it, and returns the last few lines of its standard error, safe to print.
    pub(crate) fn kill_and_read_errors(mut self) -> Vec<String> {
        self.kill();
        let tail = self.tail.recv_timeout(STDERR_WAIT).unwrap_or_default();
        let tail = String::from_utf8_lossy(&tail);
        let lines = Vec::from_iter(tail.trim_end().lines().map(text::printable));
        lines[lines.len().saturating_sub(TAIL_LINES)..].to_vec()
    }

    /// These fail only for a process that has already gone.
    fn kill(&mut self) {
        if let Some(mut watchdog) = self.watchdog.take() {
            _ = watchdog.wait(); // This closes its input first.
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn tail_of(mut errors: impl Read) -> Vec<u8> {
    let (mut tail, mut chunk) = (VecDeque::new(), [0; 8 * TAIL_BYTES]);
    while let Ok(length @ 1..) = errors.read(&mut chunk) {
        tail.extend(&chunk[length.saturating_sub(TAIL_BYTES)..length]);
        tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
    }
    tail.into()
}

/// Puts `command` in a process group with a watchdog, which kills the whole group
/// when its input closes. The system closes that even if we are killed outright,
/// when no code of ours could run.
#[cfg(unix)]
fn spawn_watchdog(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    // The traps keep it alive if the program signals its own group.
    let mut watchdog = Command::new("/bin/sh");
    watchdog.args(["-c", "trap '' HUP INT QUIT TERM; read _; kill -s KILL 0"]);
    watchdog
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let watchdog = watchdog.process_group(0).spawn()?;
    command.process_group(watchdog.id().cast_signed());
    Ok(Some(watchdog))
}

/// Elsewhere a Ctrl-C reaches every process of the console.
#[cfg(not(unix))]
fn spawn_watchdog(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}
