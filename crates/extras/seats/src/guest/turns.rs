//! Whose turn it is to type. A line is the answer to the game's next question, or is refused.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::guest::Stamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Host,
    Guest,
}

#[derive(Default)]
pub(crate) struct Turns {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// Whom the game is waiting for; `None` while it is at work.
    asked: Option<Side>,
    answer: Option<String>,
    /// For each side, how many of its lines the game has taken.
    taken: [u64; 2],
    has_host_no_more_input: bool,
    ended_by: Option<Side>,
}

/// No thread leaves a state half changed, so a panic in one need not spread.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Side {
    pub(crate) fn other(self) -> Side {
        match self {
            Side::Host => Side::Guest,
            Side::Guest => Side::Host,
        }
    }
}

impl Turns {
    /// Waits for a line from `side`; `None` if none will come.
    pub(crate) fn ask(&self, side: Side) -> Option<String> {
        let mut state = lock(&self.state);
        state.asked = Some(side);
        self.changed.notify_all();
        let is_hopeless = |state: &State| side == Side::Host && state.has_host_no_more_input;
        let mut state = self.wait(state, |state| state.answer.is_some() || is_hopeless(state));
        state.asked = None;
        state.answer.take()
    }

    /// Gives the game `line`, if `side` is the next that it asks. A line with a `stamp`
    /// must also have been typed after the host's last one was seen.
    pub(crate) fn offer(&self, side: Side, line: &str, stamp: Option<Stamp>) -> bool {
        let state = lock(&self.state);
        let rivals = |state: &State| state.taken[side.other() as usize];
        let seen = stamp.map_or(rivals(&state), |stamp| stamp.0);
        let mut state = self.wait(state, |state| {
            state.asked.is_some() || rivals(state) != seen
        });
        if state.asked != Some(side) || rivals(&state) != seen || state.ended_by.is_some() {
            return false;
        }
        (state.asked, state.answer) = (None, Some(line.to_owned()));
        state.taken[side as usize] += 1;
        self.changed.notify_all();
        true
    }

    pub(crate) fn stamp(&self) -> Stamp {
        Stamp(lock(&self.state).taken[Side::Host as usize])
    }

    pub(crate) fn end_hosts_input(&self) {
        lock(&self.state).has_host_no_more_input = true;
        self.changed.notify_all();
    }

    /// Ends every wait, now and from now on.
    pub(crate) fn end(&self, side: Side) {
        lock(&self.state).ended_by.get_or_insert(side);
        self.changed.notify_all();
    }

    pub(crate) fn ended_by(&self) -> Option<Side> {
        lock(&self.state).ended_by
    }

    fn wait<'a>(
        &self,
        state: MutexGuard<'a, State>,
        until: impl Fn(&State) -> bool,
    ) -> MutexGuard<'a, State> {
        let goes_on = |state: &mut State| state.ended_by.is_none() && !until(state);
        self.changed
            .wait_while(state, goes_on)
            .unwrap_or_else(PoisonError::into_inner)
    }
}
