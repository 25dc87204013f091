use std::io;

use crate::{Action, Command, Console, InputError, Kind, Player, Turn};

/// With more free squares than this, a list of them is no help.
const MOST_LISTED: usize = 9;

/// A person, who types at the console.
#[derive(Clone, Copy, Debug)]
pub struct Human;

/// What a person says to a yes-or-no question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `y` or `yes`.
    Yes,
    /// `n` or `no`.
    No,
    /// A command instead. The end of input is `quit`.
    Command(Command),
}

impl Player for Human {
    fn choose(&mut self, turn: Turn) -> io::Result<Action> {
        let prompt = prompt(&turn);
        while let Some(line) = turn.console.ask(&prompt)? {
            match Action::parse(&line, turn.board.size()) {
                Ok(action) => return Ok(action),
                Err(_) if line.trim().is_empty() => {}
                Err(error) => explain(&error, turn.console)?,
            }
        }
        Ok(Action::Command(Command::Quit))
    }

    fn kind(&self) -> Option<Kind> {
        Some(Kind::Human)
    }
}

impl Human {
    /// Asks `question` until the answer is yes, no or a command.
    pub fn answer(question: &str, console: &mut dyn Console) -> io::Result<Answer> {
        while let Some(line) = console.ask(&format!("{question} (y/n): "))? {
            match (line.trim().to_lowercase().as_str(), Command::parse(&line)) {
                ("y" | "yes", _) => return Ok(Answer::Yes),
                ("n" | "no", _) => return Ok(Answer::No),
                ("", _) => {}
                (_, Ok(Some(command))) => return Ok(Answer::Command(command)),
                (_, Ok(None)) => console.say("Please type y or n.")?,
                (_, Err(error)) => explain(&error, console)?,
            }
        }
        Ok(Answer::Command(Command::Quit))
    }
}

fn explain(error: &InputError, console: &mut dyn Console) -> io::Result<()> {
    console.say(&format!("Sorry, {error}."))
}

fn prompt(turn: &Turn) -> String {
    if turn.board.free_count() > MOST_LISTED {
        return format!("{}, choose a square: ", turn.name);
    }
    let name = |place| turn.naming.of(place, turn.board.size());
    let free: Vec<String> = turn.board.free_places().map(name).collect();
    format!("{}, choose {}: ", turn.name, join_or(&free))
}

/// `1`, `1 or 2`, `1, 2, or 5`.
fn join_or(items: &[String]) -> String {
    match items {
        [first, second] => format!("{first} or {second}"),
        [rest @ .., last] if !rest.is_empty() => format!("{}, or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
