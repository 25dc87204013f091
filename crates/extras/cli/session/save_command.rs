//! The command `save`.

use std::cell::RefCell;
use std::io::{self, IsTerminal, stdin};
use std::path::Path;

use commands::typing::unquoted;
use commands::usage::SAVE;
use game::{Extension, Next, Session, Usage};
use player::{Answer, Command};

use crate::disk::saves::Saves;

pub struct SaveCommand<'a>(pub &'a RefCell<Saves>);

impl Extension for SaveCommand<'_> {
    fn commands(&self) -> &[Usage] {
        &[SAVE]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let name = unquoted(command.argument());
        let (path, mut saves) = (Path::new(name), self.0.borrow_mut());
        if stdin().is_terminal() && saves.holds_another_match(path, session.current()) {
            match session.ask(&format!(
                "{name} holds another unfinished match. Replace it?"
            ))? {
                Answer::Yes => {}
                Answer::No => return session.reply("Not saved."),
                Answer::Instead(action) => {
                    return session.reply("Not saved.").and(Ok(Next::Act(action)));
                }
            }
        }
        match saves.write(path, session.current()) {
            Ok(()) => session.reply(&format!("Saved to {name}.")),
            Err(error) => session.refuse(&format!("{error:#}")),
        }
    }
}
