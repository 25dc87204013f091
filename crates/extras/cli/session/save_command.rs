//! The command `save`.

use std::cell::RefCell;
use std::io::{self, IsTerminal, stdin};
use std::path::Path;

use commands::typing::unquoted;
use commands::usage::SAVE;
use game::{Event, Extension, Next, Session, Usage};
use player::{Answer, Command};

use crate::disk::autosave::Autosave;
use crate::disk::saves::{Occupied, Overwrite};

/// The flag, which people will type after the command too.
const OVERWRITE: &str = "--overwrite";

pub struct SaveCommand<'a> {
    pub autosave: &'a RefCell<Autosave>,
    pub overwrite: Overwrite,
}

impl Extension for SaveCommand<'_> {
    fn commands(&self) -> &[Usage] {
        &[SAVE]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let argument = command.argument();
        let bare = argument
            .strip_suffix(OVERWRITE)
            .or(argument.strip_prefix(OVERWRITE));
        let name = unquoted(bare.unwrap_or(argument).trim());
        if name.is_empty() {
            return session.refuse("name the file, like save game.toml");
        }
        let save = |overwrite| self.autosave.borrow_mut().save(Path::new(name), overwrite);

        let mut saved = save(bare.map_or(self.overwrite, |_| Overwrite::AnotherGame));
        let occupied = saved.as_ref().err().and_then(|error| error.downcast_ref());
        if occupied == Some(&Occupied::AnotherGame) && stdin().is_terminal() {
            match session.ask(&format!("{name} holds another game. Replace it?"))? {
                Answer::Yes => saved = save(Overwrite::AnotherGame),
                Answer::No => return session.reply("Not saved."),
                Answer::Instead(action) => {
                    return session.reply("Not saved.").and(Ok(Next::Act(action)));
                }
            }
        }
        match saved {
            Ok(()) => session.reply(&format!("Saved to {name}.")),
            Err(error) => session.refuse(&format!("{error:#}")),
        }
    }

    fn notice(&mut self, event: Event, _session: &mut Session) -> io::Result<()> {
        if event == Event::Clearing {
            self.autosave.borrow_mut().expect_clearing();
        }
        Ok(())
    }
}
