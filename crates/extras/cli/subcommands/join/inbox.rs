//! Waiting for the host and the keyboard at once.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use seats::guest::{Client, HostMessages, JoinError, Stamp, ToGuest, ToHost, chat_in};

use crate::terminal::overheard::Overheard;

/// It holds one message and one line. Whoever brings another waits, so no flood piles up.
pub struct Inbox {
    pub client: Client,
    slots: Mutex<Slots>,
    changed: Condvar,
}

#[derive(Default)]
struct Slots {
    message: Option<Result<ToGuest, JoinError>>,
    line: Option<String>,
    has_no_more_input: bool,
}

pub enum Arrival {
    Message(Result<ToGuest, JoinError>),
    Line(String),
    EndOfInput,
}

impl Inbox {
    pub fn start(client: Client, mut messages: HostMessages) -> io::Result<Arc<Inbox>> {
        let inbox = Arc::new(Inbox {
            client,
            slots: Mutex::default(),
            changed: Condvar::new(),
        });
        let on_thread = Arc::clone(&inbox);
        thread::Builder::new().spawn(move || {
            loop {
                let message = messages.next_message();
                let is_last = matches!(message, Ok(ToGuest::End) | Err(_));
                let mut slots = on_thread.wait(|slots| slots.message.is_none());
                slots.message = Some(message);
                on_thread.changed.notify_all();
                if is_last {
                    return;
                }
            }
        })?;
        Ok(inbox)
    }

    /// A line comes before a message, since it was typed before that was seen. The end of
    /// input matters only to somebody who `is_asked`.
    pub fn next(&self, is_asked: bool) -> Arrival {
        let mut slots = self.wait(|it| {
            it.line.is_some() || it.message.is_some() || (is_asked && it.has_no_more_input)
        });
        self.changed.notify_all();
        let line = slots.line.take().map(Arrival::Line);
        line.or_else(|| slots.message.take().map(Arrival::Message))
            .unwrap_or(Arrival::EndOfInput)
    }

    fn wait(&self, until: impl Fn(&Slots) -> bool) -> MutexGuard<'_, Slots> {
        let slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.changed.wait_while(slots, |slots| !until(slots));
        waited.unwrap_or_else(PoisonError::into_inner)
    }
}

impl Overheard for Inbox {
    fn hear(&self, line: Option<&str>) {
        if let Some(line) = line.filter(|line| chat_in(line).is_some()) {
            return self
                .client
                .send(&ToHost::Line(Stamp::default(), line.to_owned()));
        }
        let mut slots = self.wait(|slots| slots.line.is_none());
        slots.line = line.map(str::to_owned);
        slots.has_no_more_input = line.is_none();
        self.changed.notify_all();
    }

    fn answer(&self) -> Option<String> {
        let mut slots = self.wait(|slots| slots.line.is_some() || slots.has_no_more_input);
        self.changed.notify_all();
        slots.line.take()
    }
}
