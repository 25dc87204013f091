//! What the game shares with the threads of its guest.

use std::collections::VecDeque;
use std::io;
use std::net::TcpStream;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::guest::connection::Connection;
use crate::guest::{ClientOptions, Event};

/// How many lines, of those since the last picture, a guest is sent on coming back.
const MAX_RECAPPED: usize = 30;

/// Counts the times that the guest has come in. Only the newest visit is heard.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Visit(u64);

pub(crate) struct Link {
    state: Mutex<State>,
    changed: Condvar,
    on_event: Box<dyn Fn(Event) + Send + Sync>,
}

#[derive(Default)]
struct State {
    visit: Visit,
    connection: Option<Connection>,
    /// `None` until the guest first comes in.
    options: Option<ClientOptions>,
    /// The last picture, and what has been said since.
    picture: String,
    recap: VecDeque<String>,
    /// The question that the game is waiting on.
    prompt: Option<String>,
    /// One line that the game has not yet taken. The next is not read until it has.
    line: Option<String>,
    has_no_more_input: bool,
    is_over: bool,
}

/// No thread leaves the state half changed, so a panic in one need not spread.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Link {
    pub(crate) fn new(on_event: Box<dyn Fn(Event) + Send + Sync>) -> Link {
        Link {
            state: Mutex::default(),
            changed: Condvar::new(),
            on_event,
        }
    }

    pub(crate) fn report(&self, event: Event) {
        if !lock(&self.state).is_over {
            (self.on_event)(event);
        }
    }

    /// Takes `stream` in place of any earlier connection, which may have died unnoticed.
    pub(crate) fn arrive(&self, stream: TcpStream, options: ClientOptions) -> io::Result<Visit> {
        let connection = Connection::open(stream)?;
        let mut state = lock(&self.state);
        if let Some(old) = state.connection.replace(connection) {
            old.cut();
        }
        state.visit.0 += 1;
        (state.line, state.has_no_more_input) = (None, false);
        let lines = state
            .recap
            .iter()
            .chain(&state.prompt)
            .map(|line| format!("{line}\n"));
        let recap = state.picture.clone() + &String::from_iter(lines);
        state.send(recap);

        let (visit, is_back) = (state.visit, state.options.replace(options).is_some());
        drop(state);
        self.changed.notify_all();
        if is_back {
            self.report(Event::CameBack);
        }
        Ok(visit)
    }

    /// Waits until the game takes `line`. Returns whether `visit` still goes on.
    pub(crate) fn hand_over(&self, line: String, visit: Visit) -> bool {
        let mut state = lock(&self.state);
        if state.visit != visit || state.connection.is_none() {
            return false;
        }
        state.line = Some(line);
        self.changed.notify_all();
        let state = self.wait(state, |state| state.visit != visit || state.line.is_none());
        state.visit == visit && state.connection.is_some() && !state.is_over
    }

    /// A script closes its input and goes on reading, so output lasts until the next question.
    pub(crate) fn end_input(&self, visit: Visit) {
        let mut state = lock(&self.state);
        if state.visit == visit {
            state.has_no_more_input = true;
            drop(state);
            self.changed.notify_all();
            self.report(Event::DroppedOut);
        }
    }

    /// Waits for the guest's first visit; `None` if the host gives up first.
    pub(crate) fn first_options(&self) -> Option<ClientOptions> {
        let state = self.wait(lock(&self.state), |state| state.options.is_some());
        state.options.clone()
    }

    pub(crate) fn options(&self) -> ClientOptions {
        lock(&self.state).options.clone().unwrap_or_default()
    }

    /// `line` is made safe to print, since `nc` will not do that.
    pub(crate) fn tell(&self, line: &str) {
        let (mut state, line) = (lock(&self.state), text::printable(line));
        state.send(format!("{line}\n"));
        state.recap.push_back(line);
        if state.recap.len() > MAX_RECAPPED {
            state.recap.pop_front();
        }
        self.changed.notify_all(); // That may have cut the guest off.
    }

    pub(crate) fn show(&self, picture: &str) {
        let mut state = lock(&self.state);
        state.send(picture.to_owned());
        state.picture = picture.to_owned();
        state.recap.clear();
        self.changed.notify_all(); // That may have cut the guest off.
    }

    /// Waits for an answer, through any number of visits; `None` once the game is over.
    pub(crate) fn ask(&self, prompt: &str) -> Option<(String, Visit)> {
        let (mut state, prompt) = (lock(&self.state), text::printable(prompt));
        state.send(format!("{prompt}\n"));
        state.prompt = Some(prompt);
        loop {
            let is_stuck = |state: &State| state.has_no_more_input && state.connection.is_some();
            state = self.wait(state, |state| state.line.is_some() || is_stuck(state));
            if state.line.is_some() || state.is_over {
                state.prompt = None;
                self.changed.notify_all();
                return state.line.take().map(|line| (line, state.visit));
            }
            let finished = state.connection.take();
            drop(state);
            finished.into_iter().for_each(Connection::close);
            state = lock(&self.state);
        }
    }

    pub(crate) fn is_asking(&self) -> bool {
        let state = lock(&self.state);
        state.prompt.is_some() || state.options.is_none()
    }

    /// Ends every wait, now and from now on.
    pub(crate) fn end(&self) {
        lock(&self.state).is_over = true;
        self.changed.notify_all();
    }

    pub(crate) fn close(&self) {
        self.end();
        let connection = lock(&self.state).connection.take();
        connection.into_iter().for_each(Connection::close);
    }

    fn wait<'a>(
        &self,
        state: MutexGuard<'a, State>,
        until: impl Fn(&State) -> bool,
    ) -> MutexGuard<'a, State> {
        let waited = self
            .changed
            .wait_while(state, |state| !state.is_over && !until(state));
        waited.unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn send(&mut self, text: String) {
        if let Some(behind) = self.connection.take_if(|connection| !connection.send(text)) {
            behind.cut();
            self.line = None;
        }
    }
}
