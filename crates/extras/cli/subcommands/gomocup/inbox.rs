//! Reads the manager's lines on a thread of their own, so that one which ends
//! a search is heard while the search runs.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use engine::Stop;

use super::command::{Command, Unreadable};
use text::read_line;

/// The most lines that are read ahead. A manager waits for each move, so only
/// a script gets far ahead.
const READ_AHEAD: usize = 4096;

/// Raised while a line that cuts searches short is waiting for its turn.
pub(super) static STOP: Stop = Stop::new();

/// How many such lines are waiting.
static STOPS_WAITING: Mutex<usize> = Mutex::new(0);

type Line = Result<Command, Unreadable>;

/// The lines of standard input, less the blank ones.
pub(super) struct Inbox(Receiver<io::Result<Line>>);

impl Inbox {
    pub(super) fn open() -> io::Result<Inbox> {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        thread::Builder::new().spawn(move || {
            if let Err(error) = forward(&sender) {
                _ = sender.send(Err(error));
            }
        })?;
        Ok(Inbox(receiver))
    }

    /// Waits for the next line; `None` at the end of input.
    pub(super) fn next(&self) -> io::Result<Option<Line>> {
        let line = self.0.recv().ok().transpose()?;
        if line.as_ref().is_some_and(cuts_short) {
            recount_stops(|waiting| waiting - 1);
        }
        Ok(line)
    }
}

fn forward(sender: &SyncSender<io::Result<Line>>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    while let Some(text) = read_line(&mut input)? {
        if text.trim().is_empty() {
            continue;
        }
        let line = text.parse();
        if cuts_short(&line) {
            recount_stops(|waiting| waiting + 1);
        }
        let is_end = line == Ok(Command::End);
        if sender.send(Ok(line)).is_err() || is_end {
            break;
        }
    }
    Ok(())
}

fn cuts_short(line: &Line) -> bool {
    matches!(line, Ok(Command::End | Command::Stop))
}

fn recount_stops(change: fn(usize) -> usize) {
    let mut waiting = STOPS_WAITING.lock().unwrap_or_else(PoisonError::into_inner);
    *waiting = change(*waiting);
    if *waiting > 0 {
        STOP.raise();
    } else {
        STOP.lower();
    }
}
