//! All that passes to and from some programs.

use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

/// Where the lines go, if anywhere. Its clones share one place and one limit.
#[derive(Clone, Default)]
pub struct Log {
    sink: Option<Arc<Mutex<Sink>>>,
    /// Whose lines this clone writes.
    name: String,
}

struct Sink {
    out: Box<dyn Write + Send>,
    /// How many more bytes it takes. `None` once it has said that it is full.
    room: Option<usize>,
}

/// Which way a line went.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Input,
    Output,
    Errors,
}

impl Log {
    /// A log that writes to `out`, and stops after `limit` bytes.
    pub fn new(out: impl Write + Send + 'static, limit: usize) -> Log {
        let (out, room) = (Box::new(out), Some(limit));
        Log {
            sink: Some(Arc::new(Mutex::new(Sink { out, room }))),
            name: String::new(),
        }
    }

    /// The same log, for the lines of the program with this `name`.
    pub fn of(&self, name: impl ToString) -> Log {
        Log {
            sink: self.sink.clone(),
            name: name.to_string(),
        }
    }

    /// A log that cannot be written is no reason to stop a game.
    pub(crate) fn write(&self, stream: Stream, text: &str) {
        let Some(sink) = &self.sink else { return };
        let mut sink = sink.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(room) = sink.room else { return };
        let sign = match stream {
            Stream::Input => '<',
            Stream::Output => '>',
            Stream::Errors => '!',
        };
        let entry = |line| format!("{} {sign} {}\n", self.name, text::printable(line));
        let entries = String::from_iter(text.lines().map(entry));
        sink.room = room.checked_sub(entries.len());
        _ = match sink.room {
            Some(_) => sink.out.write_all(entries.as_bytes()),
            None => writeln!(sink.out, "The log has reached its limit, and stops here."),
        };
    }
}
