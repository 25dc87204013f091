//! Carrying out the commands that a player types.

use std::io;

use player::{Answer, Command, Human, Kind};

use crate::response::{Refusal, Response};
use crate::{Game, Step, announce};

// `'_` stands for the lifetime in `Game<'a>`, which these methods need not name.
impl Game<'_> {
    pub(crate) fn obey(&mut self, command: Command) -> io::Result<Response> {
        match command {
            Command::Help => self.help(),
            Command::Board => self.draw_board(),
            Command::Score => self.reply(&announce::score(&self.current)),
            Command::New => self.begin_next_round(),
            Command::Level(level) => self.set_level(Kind::Computer(level)),
            Command::AutoLevel => self.set_level(Kind::AUTO),
            Command::Size(size) => self.change_size(size),
            Command::Win(win) => self.change_win_rule(win),
            Command::Variant(variant) => self.change_variant(variant),
            Command::Remember => self.remember(),
            Command::Skins => self.list_skins(),
            Command::NextSkin => self.next_skin(),
            Command::Skin(name) => self.change_skin(&name),
            Command::Hint => self.hint(),
            Command::Review => self.review(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Save(path) => self.save(&path),
            Command::Draw => self.apply_and_record(Step::Draw),
            Command::Resign => self.apply_and_record(Step::Resign),
            Command::Quit => Ok(Response::Quit),
            // `Command` is `#[non_exhaustive]`, so the compiler asks for this
            // arm and cannot point out a forgotten one. A test does that.
            _ => Ok(Response::Refused(Refusal::UnknownCommand)),
        }
    }

    /// Says `text`, as the last thing that a command does.
    pub(crate) fn reply(&mut self, text: &str) -> io::Result<Response> {
        self.screen.say(text)?;
        Ok(Response::Done)
    }

    fn help(&mut self) -> io::Result<Response> {
        announce::help(&self.current, &mut self.screen)?;
        Ok(Response::Done)
    }

    fn draw_board(&mut self) -> io::Result<Response> {
        self.screen.draw(self.current.board())?;
        Ok(Response::Done)
    }

    fn undo(&mut self) -> io::Result<Response> {
        if !self.history.can_undo(&self.current) {
            return Ok(Response::Refused(Refusal::NothingToUndo));
        }
        self.history.undo(&mut self.current);
        self.position_changed()?;
        self.reply(&announce::where_play_stands(&self.current))
    }

    fn redo(&mut self) -> io::Result<Response> {
        if !self.history.can_redo() {
            return Ok(Response::Refused(Refusal::NothingToRedo));
        }
        self.history.redo(&mut self.current);
        self.position_changed()?;
        self.reply(&announce::where_play_stands(&self.current))
    }

    fn save(&mut self, path: &str) -> io::Result<Response> {
        if self.files.should_ask_first(path, &self.current) {
            let question = format!("{path} holds another unfinished match. Replace it?");
            match Human::answer(&question, self.screen.console)? {
                Answer::Yes => {}
                Answer::No => return self.reply("Not saved."),
                Answer::Command(command) => {
                    self.screen.say("Not saved.")?;
                    return self.obey(command);
                }
            }
        }
        match self.files.save(path, &self.current) {
            Ok(()) => self.reply(&format!("Saved to {path}.")),
            Err(error) => Ok(Response::Refused(Refusal::BadFile(error))),
        }
    }
}
