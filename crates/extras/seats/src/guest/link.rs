//! What the game shares with the threads of its guest.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use text::printable;

use crate::guest::connection::Connection;
use crate::guest::turns::{Side, Turns, lock};
use crate::guest::{Preferences, Stamp, ToGuest, chat_in, chat_lines};

/// How many lines, of those since the last picture, a guest is sent on coming back.
const MAX_RECAPPED: usize = 30;

/// The room in a window of 80 by 24, for a plain guest, who cannot say.
pub(crate) const PLAIN_WIDTH: usize = 80;
pub(crate) const PLAIN_HEIGHT: usize = 21;

/// What the host is to be shown at once, whoever's turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The guest's name, and the guest's words.
    Chat(String, String),
    /// A sentence of ours.
    News(String),
}

/// Counts the times that the guest has come in. Only the newest visit is heard.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Visit(u64);

pub(crate) struct Link {
    state: Mutex<State>,
    arrived: Condvar,
    turns: Turns,
    on_event: Box<dyn Fn(Event) + Send + Sync>,
}

#[derive(Default)]
pub(crate) struct State {
    pub visit: Visit,
    connection: Option<Connection>,
    /// `None` for a plain guest.
    pub preferences: Option<Preferences>,
    /// The host's name and the guest's, once the game has begun.
    pub names: Option<[String; 2]>,
    /// The round, the last picture, and what has been said since.
    round: Vec<ToGuest>,
    picture: Option<ToGuest>,
    recap: VecDeque<ToGuest>,
    /// The question that the guest is being asked.
    prompt: Option<ToGuest>,
    last_asked: Option<Side>,
    has_no_more_input: bool,
}

impl Link {
    pub(crate) fn new(on_event: Box<dyn Fn(Event) + Send + Sync>) -> Link {
        Link {
            state: Mutex::default(),
            arrived: Condvar::new(),
            turns: Turns::default(),
            on_event,
        }
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    /// Takes `connection` in place of any earlier one, which may have died unnoticed.
    pub(crate) fn arrive(&self, connection: Connection, preferences: Option<Preferences>) -> Visit {
        let mut state = self.state();
        if let Some(old) = state.connection.replace(connection) {
            old.cut();
        }
        state.visit.0 += 1;
        (state.preferences, state.has_no_more_input) = (preferences, false);
        let so_far = state
            .round
            .iter()
            .chain(&state.picture)
            .chain(&state.recap)
            .chain(&state.prompt);
        let stamp = ToGuest::Stamp(self.turns.stamp());
        let text = [&stamp]
            .into_iter()
            .chain(so_far)
            .map(|it| state.text_of(it))
            .collect();
        state.send_text(text);

        let visit = state.visit;
        drop(state);
        self.arrived.notify_all();
        self.tell_of_guest("is back");
        visit
    }

    /// A plain script closes its input and goes on reading, so output lasts until its next question.
    pub(crate) fn leave(&self, visit: Visit) {
        let mut state = self.state();
        if state.visit != visit {
            return;
        }
        state.has_no_more_input = true;
        let is_done = state.preferences.is_some() || state.prompt.is_some();
        let finished = state.connection.take_if(|_| is_done);
        drop(state);
        finished.into_iter().for_each(Connection::close);
        self.tell_of_guest("has dropped out, and can come back with the same code");
    }

    /// Waits for the guest's first visit. Returns whether that came before the host gave up.
    pub(crate) fn wait_for_arrival(&self) -> bool {
        let goes_on = |state: &mut State| state.visit.0 == 0 && self.turns.ended_by().is_none();
        drop(
            self.arrived
                .wait_while(self.state(), goes_on)
                .unwrap_or_else(PoisonError::into_inner),
        );
        self.turns.ended_by().is_none()
    }

    /// Sends `message`, and keeps what a guest who comes back will need of it.
    pub(crate) fn send(&self, message: ToGuest) {
        let mut state = self.state();
        let text = state.text_of(&message);
        state.send_text(text);
        match message {
            ToGuest::Round(serial, _) => {
                if !matches!(state.round.first(), Some(ToGuest::Round(old, _)) if *old == serial) {
                    state.picture = None; // It may not even fit the new board.
                }
                state.round = vec![message];
            }
            ToGuest::Move(_) => state.round.push(message),
            ToGuest::Show(_) | ToGuest::Draw(_) => {
                state.picture = Some(message);
                state.recap.clear();
            }
            ToGuest::Say(_) | ToGuest::Chat(..) => {
                state.recap.push_back(message);
                if state.recap.len() > MAX_RECAPPED {
                    state.recap.pop_front();
                }
            }
            ToGuest::Ask(_) => state.prompt = Some(message),
            ToGuest::Stamp(_) | ToGuest::End => {}
        }
    }

    /// Says `text` to one side.
    pub(crate) fn tell(&self, side: Side, text: &str) {
        match side {
            Side::Host => (self.on_event)(Event::News(printable(text))),
            Side::Guest => self.send(ToGuest::Say(printable(text))),
        }
    }

    /// Waits for the guest's answer, through any number of visits; `None` once the game is over.
    pub(crate) fn ask_guest(&self, prompt: &str) -> Option<String> {
        self.note_asked(Side::Guest);
        self.send(ToGuest::Ask(printable(prompt)));
        let mut state = self.state();
        let is_done = state.has_no_more_input;
        let finished = state.connection.take_if(|_| is_done);
        drop(state);
        finished.into_iter().for_each(Connection::close);
        let line = self.turns.ask(Side::Guest);
        self.state().prompt = None;
        line
    }

    pub(crate) fn ask_host(&self) -> Option<String> {
        self.note_asked(Side::Host);
        let line = self.turns.ask(Side::Host);
        self.send(ToGuest::Stamp(self.turns.stamp()));
        line
    }

    /// Deals with a line at once: it is chat, or the game's, or out of turn.
    pub(crate) fn hear(&self, side: Side, line: &str, stamp: Option<Stamp>) {
        if line.len() > text::MAX_LINE {
            return self.refuse(side, "that line is too long: the limit is 4 KiB");
        }
        let names = self.state().names.clone();
        if let (Some(words), Some(names)) = (chat_in(line), &names) {
            let (name, words) = (names[side as usize].clone(), printable(words));
            return match side {
                Side::Host => self.send(ToGuest::Chat(name, words)),
                Side::Guest => (self.on_event)(Event::Chat(name, words)),
            };
        }
        let is_early = side == Side::Host && names.is_none();
        if !is_early && self.turns.offer(side, line, stamp) {
            return;
        }
        let state = self.state();
        let rival = state
            .names
            .as_ref()
            .map(|names| names[side.other() as usize].clone());
        let is_rivals_turn = state.last_asked != Some(side);
        drop(state);
        match (line.trim().to_lowercase().as_str(), rival) {
            ("quit" | "q" | "exit", _) => self.end(side),
            ("", _) => {}
            _ if self.turns.ended_by().is_some() => {}
            (_, None) => self.refuse(side, "your guest is not seated yet"),
            (_, Some(rival)) if is_rivals_turn => {
                self.refuse(
                    side,
                    &format!("it is {rival}'s turn. Until yours, there are say and quit"),
                );
            }
            (_, Some(rival)) => {
                self.refuse(
                    side,
                    &format!("it was still {rival}'s turn when you typed that"),
                );
            }
        }
    }

    pub(crate) fn end_hosts_input(&self) {
        self.turns.end_hosts_input();
    }

    /// Tells the side that did not end the game, and closes the connection.
    pub(crate) fn close(&self) {
        let state = self.state();
        let (names, last_asked) = (state.names.clone(), state.last_asked);
        drop(state);
        self.end(last_asked.unwrap_or(Side::Host));
        if let (Some(side), Some(names)) = (self.turns.ended_by(), names) {
            self.tell(
                side.other(),
                &format!("The game with {} has ended.", names[side as usize]),
            );
        }
        self.send(ToGuest::End);
        let connection = self.state().connection.take();
        connection.into_iter().for_each(Connection::close);
    }

    /// A guest who is being asked something is asked again.
    fn refuse(&self, side: Side, cause: &str) {
        self.tell(side, &format!("Sorry, {cause}."));
        let prompt = self.state().prompt.clone().filter(|_| side == Side::Guest);
        prompt.into_iter().for_each(|prompt| self.send(prompt));
    }

    fn end(&self, side: Side) {
        let _state = self.state(); // So that `wait_for_arrival` cannot miss it.
        self.turns.end(side);
        self.arrived.notify_all();
    }

    fn note_asked(&self, side: Side) {
        let mut state = self.state();
        let is_news = state.last_asked.replace(side) != Some(side);
        let name = state
            .names
            .as_ref()
            .map(|names| names[side as usize].clone());
        drop(state);
        if let Some(name) = name.filter(|_| is_news && self.turns.ended_by().is_none()) {
            self.tell(side.other(), &format!("Waiting for {name}."));
        }
    }

    fn tell_of_guest(&self, news: &str) {
        let names = self.state().names.clone();
        if let (Some([_, guest]), None) = (names, self.turns.ended_by()) {
            self.tell(Side::Host, &format!("{guest} {news}."));
        }
    }
}

impl State {
    /// The game has begun, or somebody has a new name.
    pub(crate) fn set_names(&mut self, names: [String; 2]) {
        if self.names.replace(names).is_none() {
            self.last_asked = None;
        }
    }

    /// `message` as this guest's client takes it.
    fn text_of(&self, message: &ToGuest) -> String {
        match message {
            _ if self.preferences.is_some() => format!("{message}\n"),
            ToGuest::Say(line) | ToGuest::Ask(line) => format!("{line}\n"),
            ToGuest::Show(lines) => lines.clone(),
            ToGuest::Chat(name, words) => chat_lines(name, words, Some(PLAIN_WIDTH)),
            ToGuest::Draw(_) => "To see the board, type board on your turn.\n".to_owned(),
            ToGuest::End => "Goodbye.\n".to_owned(),
            ToGuest::Stamp(_) | ToGuest::Round(..) | ToGuest::Move(_) => String::new(),
        }
    }

    fn send_text(&mut self, text: String) {
        if let Some(behind) = self.connection.take_if(|connection| !connection.send(text)) {
            behind.cut();
        }
    }
}
