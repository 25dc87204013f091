use std::io;

use crate::{Action, Console, Notation, Player, Turn};

/// A person, who types at the console.
// It has no fields: all that it needs is lent to it in each `Turn`.
#[derive(Clone, Copy, Debug)]
pub struct Human;

/// What a person says to a yes-or-no question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `y` or `yes`.
    Yes,
    /// `n` or `no`.
    No,
    /// A command, or the end of input.
    Instead(Action),
}

impl Player for Human {
    fn choose(&mut self, turn: Turn) -> io::Result<Action> {
        let prompt = format!("{}, {}: ", turn.name, turn.notation.prompt(turn.board));
        // Ask until a line makes sense. `ask` gives `None` at the end of input.
        while let Some(line) = turn.console.ask(&prompt)? {
            if line.trim().is_empty() {
                continue;
            }
            match read_action(&line, &turn) {
                Ok(action) => return Ok(action),
                Err(cause) => turn.console.refuse(&cause)?,
            }
        }
        Ok(Action::Quit)
    }

    fn is_interactive(&self) -> bool {
        true
    }
}

impl Human {
    /// Asks `question` until the answer is yes, no or one of `commands`.
    pub fn answer(
        question: &str,
        console: &mut dyn Console,
        notation: &dyn Notation,
        commands: &[&str],
    ) -> io::Result<Answer> {
        let on_offer = [commands, &["y", "yes", "n", "no"]].concat();
        while let Some(line) = console.ask(&format!("{question} (y/n): "))? {
            match notation.read_command(&line, &on_offer) {
                Ok(Some(command)) if commands.contains(&command.word()) => {
                    return Ok(Answer::Instead(Action::Command(command)));
                }
                Ok(Some(reply)) => match (reply.word(), reply.argument()) {
                    ("y" | "yes", "") => return Ok(Answer::Yes),
                    ("n" | "no", "") => return Ok(Answer::No),
                    _ => console.say("Please type y or n.")?,
                },
                Ok(None) if line.trim().is_empty() => {}
                Ok(None) => console.say("Please type y or n.")?,
                Err(cause) => console.refuse(&cause)?,
            }
        }
        Ok(Answer::Instead(Action::Quit))
    }
}

fn read_action(line: &str, turn: &Turn) -> Result<Action, String> {
    match turn.notation.read_command(line, &turn.commands)? {
        Some(command) => Ok(Action::Command(command)),
        None => Ok(Action::Play(turn.notation.read(line, turn.board)?)),
    }
}
