//! One visit to a host's game: what is shown, what is done here, and what is sent on.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use commands::typing::Typing;
use commands::usage::{self, BOARD, REMEMBER, REVIEW, SKIN};
use display::Renderer;
use engine::Limits;
use game::{Match, Screen};
use player::{Action, Answer, Command, Console, Naming, Notation};
use seats::guest::{JoinError, Preferences, Sketch, Stamp, ToGuest, ToHost, chat_lines};
use skins::RendererExt;
use text::printable;

use super::inbox::{Arrival, Inbox};
use super::mirror::Mirror;
use crate::options::looks::for_match;
use crate::session::guest_feed::GUEST;
use crate::session::look_commands::{Offer, skin_command};
use crate::settings::Looks;
use crate::terminal::{Terminal, question};

/// The most thought that goes into judging one try at a better move.
const TIME_FOR_A_TRY: Duration = Duration::from_secs(1);

pub struct Visit {
    inbox: Arc<Inbox>,
    mirror: Mirror,
    renderer: Renderer,
    looks: Looks,
    preferences: Preferences,
    stamp: Stamp,
    /// The host's question, until it is answered.
    prompt: Option<String>,
}

impl Visit {
    pub fn new(
        inbox: Arc<Inbox>,
        mirror: Mirror,
        renderer: Renderer,
        looks: Looks,
        preferences: Preferences,
    ) -> Visit {
        Visit {
            inbox,
            mirror,
            renderer,
            looks,
            preferences,
            stamp: Stamp::default(),
            prompt: None,
        }
    }

    pub fn play(mut self, terminal: &mut Terminal) -> Result<()> {
        let mut is_listening = false;
        loop {
            match self.inbox.next(self.prompt.is_some()) {
                Arrival::Message(Ok(ToGuest::End)) => break,
                Arrival::Message(message) => self.take(message?, terminal)?,
                Arrival::Line(line) => self.type_line(&line, terminal)?,
                Arrival::EndOfInput => return Ok(()),
            }
            // Until the game has asked something or begun, a line could answer nothing.
            if !is_listening && (self.prompt.is_some() || self.mirror.current().is_some()) {
                terminal.overhear(self.inbox.clone())?;
                is_listening = true;
            }
        }
        let is_decided = self.mirror.current().is_some_and(Match::is_decided);
        if is_decided
            && terminal.is_terminal()
            && question::yes_or_no("Review the last round?", terminal)? == Answer::Yes
        {
            self.run(&Command::new(REVIEW.word()), terminal)?;
        }
        Ok(terminal.say("Goodbye.")?)
    }

    fn take(&mut self, message: ToGuest, terminal: &mut Terminal) -> Result<()> {
        match message {
            ToGuest::Say(text) => terminal.say(&text)?,
            ToGuest::Show(lines) => {
                let lines = lines.lines().map(|line| printable(line) + "\n");
                terminal.show(&String::from_iter(lines))?;
            }
            ToGuest::Ask(prompt) => {
                terminal.say(&prompt)?;
                self.prompt = Some(prompt);
            }
            ToGuest::Chat(name, words) => {
                terminal.show(&chat_lines(&name, &words, terminal.width()))?
            }
            ToGuest::Stamp(stamp) => self.stamp = stamp,
            ToGuest::Round(serial, text) => {
                self.mirror.take_round(serial, &text)?;
                self.record(terminal)?;
            }
            ToGuest::Move(place) => {
                self.mirror.take_move(place)?;
                self.record(terminal)?;
            }
            ToGuest::Draw(sketch) => self.draw(&sketch, terminal)?,
            ToGuest::End => {}
        }
        Ok(())
    }

    fn record(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        match self.mirror.record() {
            Ok(()) => Ok(()),
            Err(error) => terminal.refuse(&error.to_string()),
        }
    }

    fn draw(&self, sketch: &Sketch, terminal: &mut Terminal) -> Result<()> {
        let current = self.mirror.current().ok_or(JoinError::FaultyHost)?;
        let board = sketch.board(current.board()).ok_or(JoinError::FaultyHost)?;
        let mut renderer = self.renderer_for(current);
        if let Some(notes) = sketch.labels() {
            renderer = renderer.with_labels(notes);
        }
        Ok(commands::draw_unless_quiet(
            &board,
            &mut Screen::new(terminal, renderer),
        )?)
    }

    fn type_line(&mut self, line: &str, terminal: &mut Terminal) -> io::Result<()> {
        self.mirror.note_typing();
        let command = Typing::from(Naming::Coordinates).read_command(line, &usage::words());
        match command {
            Ok(Some(command)) if line.len() <= text::MAX_LINE && self.is_done_here(&command) => {
                match self.run(&command, terminal)? {
                    Some(Action::Command(next)) => {
                        self.type_line(&format!("{} {}", next.word(), next.argument()), terminal)
                    }
                    _ => self
                        .prompt
                        .iter()
                        .try_for_each(|prompt| terminal.say(prompt)),
                }
            }
            _ => {
                self.inbox
                    .client
                    .send(&ToHost::Line(self.stamp, line.to_owned()));
                self.prompt = None;
                Ok(())
            }
        }
    }

    /// While a round is on, a review is help against the host, who has to agree to it.
    fn is_done_here(&self, command: &Command) -> bool {
        if usage::goes_over(command) {
            return self.mirror.round_to_review().is_some();
        }
        let is_bare = command.word() != BOARD.word() || command.argument().is_empty();
        let is_local =
            is_bare && [SKIN.word(), BOARD.word(), REMEMBER.word()].contains(&command.word());
        is_local && self.mirror.current().is_some()
    }

    /// Returns anything that was typed for the game during a review.
    fn run(&mut self, command: &Command, terminal: &mut Terminal) -> io::Result<Option<Action>> {
        let (word, Some(current)) = (command.word(), self.mirror.current()) else {
            return Ok(None);
        };
        let screen = &mut Screen::new(terminal, self.renderer_for(current));
        if word == BOARD.word() {
            commands::draw_unless_quiet(current.board(), screen)?;
        } else if word == REMEMBER.word() {
            match self.looks.write_for_guest(current, &current.table()[GUEST]) {
                Ok(path) => screen.console().say(&format!(
                    "Your name and looks are now kept in {}.",
                    path.display()
                ))?,
                Err(error) => screen.console().refuse(&format!("{error:#}"))?,
            }
        } else if word == SKIN.word() {
            if let Some(name) = skin_command(command, Offer::FilesToo, current.board(), screen)? {
                self.looks = self.looks.clone().with_skin(Some(&name));
                self.renderer = screen.renderer().clone();
                self.preferences.is_spoken = self.renderer.is_spoken();
                self.inbox
                    .client
                    .send(&ToHost::Preferences(self.preferences.clone()));
            }
        } else if let Some(played) = self.mirror.round_to_review() {
            return commands::go_over(
                played,
                command,
                &[GUEST],
                Limits::time(TIME_FOR_A_TRY),
                screen,
            );
        }
        Ok(None)
    }

    fn renderer_for(&self, current: &Match) -> Renderer {
        for_match(self.renderer.clone(), current)
    }
}
