//! Carrying out the commands that a player types.

use std::io;
use std::ops::ControlFlow::{Break, Continue};

use player::{Answer, Command, Human, Level};

use crate::game::Flow;
use crate::round::Step;
use crate::{FileError, Game, announce, coach};

impl Game<'_> {
    pub(crate) fn obey(&mut self, command: Command) -> Flow {
        let current = self.history.current();
        match command {
            Command::Help => self.help()?,
            Command::Board => self.screen.draw(current.board())?,
            Command::Score => self.screen.say(&announce::score(current))?,
            Command::New => self.clear_board()?,
            Command::Level(level) => self.set_level(level)?,
            Command::Skins => self.list_skins()?,
            Command::NextSkin => self.next_skin()?,
            Command::Skin(name) => self.change_skin(&name)?,
            Command::Hint => coach::hint(current, self.budget, &mut self.screen)?,
            Command::Review => coach::review(self.history.last_played(), &mut self.screen)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Save(path) => return self.save(&path),
            Command::Draw => _ = self.take(Step::Draw)?,
            Command::Resign => _ = self.take(Step::Resign)?,
            Command::Quit => return Ok(Break(())),
            _ => self.screen.apologise(&"this game has no such command")?,
        }
        Ok(Continue(()))
    }

    fn help(&mut self) -> io::Result<()> {
        let board = self.history.current().board();
        self.screen
            .say(&announce::how_to_play(board, &self.screen))?;
        for (usage, meaning) in Command::USAGE {
            self.screen.say(&format!("  {usage:23}{meaning}"))?;
        }
        Ok(())
    }

    fn set_level(&mut self, level: Level) -> io::Result<()> {
        if self.history.current().table().top_level().is_none() {
            return self.screen.apologise(&"there is no computer at this table");
        }
        self.history.set_level(level);
        self.keep()?;
        self.screen.say(&format!("The level is now {level}."))
    }

    fn undo(&mut self) -> io::Result<()> {
        if !self.history.undo() {
            return self.screen.say("There is nothing to undo.");
        }
        self.record()?;
        self.screen.say(&format!(
            "Back to {}.",
            announce::turn(self.history.current())
        ))
    }

    fn redo(&mut self) -> io::Result<()> {
        if !self.history.redo() {
            return self.screen.say("There is nothing to redo.");
        }
        self.record()?;
        self.screen.say(&format!(
            "Forward to {}.",
            announce::turn(self.history.current())
        ))
    }

    fn save(&mut self, path: &str) -> Flow {
        let current = self.history.current();
        if self.screen.console.is_interactive() && self.files.holds_another_match(path, current) {
            let question = format!("{path} holds another unfinished match. Replace it?");
            let answer = Human::answer(&question, self.screen.console)?;
            if answer != Answer::Yes {
                self.screen.say("Not saved.")?;
                return match answer {
                    Answer::Command(command) => self.obey(command),
                    _ => Ok(Continue(())),
                };
            }
        }
        match self.files.save(path, current) {
            Ok(()) => self.screen.say(&format!("Saved to {path}."))?,
            Err(error) => self.screen.apologise(&error)?,
        }
        Ok(Continue(()))
    }

    fn list_skins(&mut self) -> io::Result<()> {
        let in_use = self.screen.skin_name(self.history.current().board());
        let names = self.files.skin_names().join(", ");
        self.screen
            .say(&format!("Skins: {names}. This is {in_use}."))?;
        self.screen
            .say("Type skin and then a name, a file, or next.")
    }

    /// Passes over a broken skin, which would otherwise bar the way to the rest.
    fn next_skin(&mut self) -> io::Result<()> {
        let in_use = self.screen.skin_name(self.history.current().board());
        let mut names = self.files.skin_names();
        let position = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&in_use));
        names.rotate_left(position.map_or(0, |position| position + 1));
        for name in names {
            match self.try_skin(&name) {
                Ok(()) => return self.show_skin(&name),
                Err(error) => self.screen.apologise(&error)?,
            }
        }
        Ok(())
    }

    fn change_skin(&mut self, name: &str) -> io::Result<()> {
        match self.try_skin(name) {
            Ok(()) => self.show_skin(name),
            Err(error) => self.screen.apologise(&error),
        }
    }

    fn try_skin(&mut self, name: &str) -> Result<(), FileError> {
        let skin = self.files.skin(name)?;
        Ok(self
            .screen
            .change_skin(name, skin, self.history.current().board())?)
    }

    fn show_skin(&mut self, name: &str) -> io::Result<()> {
        self.screen.say(&format!("Skin: {name}."))?;
        self.screen
            .draw_unless_quiet(self.history.current().board())
    }
}
