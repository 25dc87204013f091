//! Questions outside of play.

use std::io;

use anyhow::Result;
use commands::typing::Typing;
use commands::usage;
use player::{Answer, Console, Human, Naming};

use super::Terminal;

/// The person left before answering. It is an error only to end the questions.
#[derive(Debug, thiserror::Error)]
#[error("no answer was given")]
pub struct Quit;

/// Asks until `read` accepts the answer. Enter takes the `default`.
pub fn ask<T>(
    terminal: &mut Terminal,
    question: &str,
    default: &str,
    read: impl Fn(&str) -> Result<T>,
) -> Result<T> {
    loop {
        let line = terminal
            .ask_freely(&format!("{question} [{default}]: "))?
            .ok_or(Quit)?;
        let answer = Some(line.trim())
            .filter(|typed| !typed.is_empty())
            .unwrap_or(default);
        // A lone q may be a name or a marker, so it quits only where it is no answer.
        match (answer.to_lowercase().as_str(), read(answer)) {
            ("quit" | "exit", _) | ("q", Err(_)) => return Err(Quit.into()),
            (_, Ok(value)) => return Ok(value),
            (_, Err(error)) => terminal.say(&format!("Sorry, {error:#}."))?,
        }
    }
}

/// Asks until the answer is yes, no, or one of the game's commands.
pub fn yes_or_no(question: &str, terminal: &mut Terminal) -> io::Result<Answer> {
    Human::answer(
        question,
        terminal,
        &Typing::from(Naming::Coordinates),
        &usage::words(),
    )
}
