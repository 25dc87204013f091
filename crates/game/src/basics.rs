use std::io;

use player::{Action, Command};

use crate::{Extension, Next, Session, Usage};

const RESIGN: Usage = Usage::for_anybody("resign", "give the round up");
const QUIT: Usage = Usage::for_anybody("quit", "leave");
const HELP: Usage = Usage::for_anybody("help", "list these commands");

/// The commands that every game has. They plug in just as any other does.
pub(crate) struct Basics;

impl Extension for Basics {
    fn commands(&self) -> &[Usage] {
        &[RESIGN, QUIT, HELP]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        if command.word() == RESIGN.word() {
            return Ok(Next::Act(Action::Resign));
        }
        if command.word() == QUIT.word() {
            return Ok(Next::Act(Action::Quit));
        }
        session.reply(&session.announcer().how_to_play())?;
        for usage in session.commands().to_vec() {
            // `:23` pads to 23 characters, so that the meanings line up.
            session.reply(&format!("  {:23}{}", usage.form, usage.meaning))?;
        }
        Ok(Next::Ask)
    }
}
