//! Carrying out the commands that a player types.

use coach::Coach;
use player::{Answer, Command, Human, Level};

use crate::history::History;
use crate::interruption::{Flow, Interruption, refuse};
use crate::{Game, Match, Step, StepError, announce};

impl Game<'_> {
    pub(crate) fn obey(&mut self, command: Command) -> Flow {
        match command {
            Command::Help => Ok(announce::help(&self.current, &mut self.screen)?),
            Command::Board => Ok(self.screen.draw(self.current.board())?),
            Command::Score => self.say(&announce::score(&self.current)),
            Command::New => self.clear_board(),
            Command::Level(level) => self.set_level(level),
            Command::Skins => self.list_skins(),
            Command::NextSkin => self.next_skin(),
            Command::Skin(name) => self.change_skin(&name),
            Command::Hint => self.hint(),
            Command::Review => self.review(),
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::Save(path) => self.save(&path),
            Command::Draw => self.take(Step::Draw),
            Command::Resign => self.take(Step::Resign),
            Command::Quit => Err(Interruption::End),
            _ => refuse("this game has no such command"),
        }
    }

    /// `go` is a method, passed like any other value.
    fn travel(&mut self, go: fn(&mut History, &mut Match) -> Flow) -> Flow {
        go(&mut self.history, &mut self.current)?;
        self.record()?;
        self.say(&announce::turn(&self.current))
    }

    /// A level is a setting and not a move, so `undo` must not change it back.
    fn set_level(&mut self, level: Level) -> Flow {
        let table = &self.current.table;
        if !Level::ALL.iter().any(|&any| table.has_computer(any)) {
            return refuse("there is no computer at this table");
        }
        for each in self.history.kept().chain([&mut self.current]) {
            each.table.set_level(level);
        }
        self.keep()?;
        self.say(&format!("The level is now {level}."))
    }

    fn hint(&mut self) -> Flow {
        let (board, mut dice) = (self.current.board(), self.current.dice());
        self.screen.console.working("Looking for a hint");
        match self.coach().hint(board, self.budget, &mut dice) {
            Some(hint) if !self.current.round.is_over() => self.say(&hint),
            _ => refuse(StepError::Over),
        }
    }

    fn review(&mut self) -> Flow {
        let played = self.history.previous.as_ref().unwrap_or(&self.current);
        if let Some(turning_point) = self.coach().review(played.board(), self.screen.console)? {
            self.screen.draw_unless_quiet(&turning_point)?;
        }
        Ok(())
    }

    fn coach(&self) -> Coach {
        let seats = self.current.table.seats().iter();
        let names = seats.map(|seat| seat.name.to_string()).collect();
        Coach::new(names, self.screen.naming(self.current.board()))
    }

    fn save(&mut self, path: &str) -> Flow {
        if self.files.should_ask_first(path, &self.current) {
            let question = format!("{path} holds another unfinished match. Replace it?");
            match Human::answer(&question, self.screen.console)? {
                Answer::Yes => {}
                Answer::No => return self.say("Not saved."),
                Answer::Command(command) => return self.say("Not saved.").and(self.obey(command)),
            }
        }
        self.files.save(path, &self.current)?;
        self.say(&format!("Saved to {path}."))
    }

    fn list_skins(&mut self) -> Flow {
        let (names, in_use) = (self.files.skin_names().join(", "), self.skin_in_use());
        self.say(&format!("Skins: {names}. This is {in_use}."))?;
        self.say("To change, type skin and then a name, a file, or next.")
    }

    /// Passes over a broken skin, which would otherwise bar the way to the rest.
    fn next_skin(&mut self) -> Flow {
        let (mut names, in_use) = (self.files.skin_names(), self.skin_in_use());
        let is_in_use = |name: &String| name.eq_ignore_ascii_case(&in_use);
        let next = names.iter().position(is_in_use).map_or(0, |at| at + 1);
        names.rotate_left(next);
        let sound = names.iter().find(|name| self.files.skin(name).is_ok());
        self.change_skin(sound.unwrap_or(&in_use))
    }

    /// Tries the skin on a clone of the renderer, so that a failure changes nothing.
    fn change_skin(&mut self, name: &str) -> Flow {
        let skin = self.files.skin(name)?;
        let changed = self.screen.renderer.clone().with_skin(name, skin);
        if let Err(too_large) = changed.draw(self.current.board(), self.screen.window()) {
            return refuse(too_large);
        }
        self.screen.renderer = changed;
        self.say(&format!("Skin: {name}."))?;
        Ok(self.screen.draw_unless_quiet(self.current.board())?)
    }

    fn skin_in_use(&self) -> String {
        let (board, window) = (self.current.board(), self.screen.window());
        self.screen.renderer.skin_name(board, window)
    }

    fn say(&mut self, text: &str) -> Flow {
        Ok(self.screen.say(text)?)
    }
}
