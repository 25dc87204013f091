//! `--program`: the only place that a command is ever taken from.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use game::Match;
use seats::Kind;
use seats::program::Program;

use super::rounds::counted;
use super::values;

#[derive(Args)]
pub struct ProgramArgs {
    /// Run COMMAND for a --player program, or else as your opponent
    #[arg(long = "program", value_name = "COMMAND", value_parser = words, value_hint = clap::ValueHint::CommandString)]
    pub programs: Vec<Words>,
    /// The most that a program may take over one move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    pub program_time: Duration,
}

/// A program's name, and then its arguments.
#[derive(Clone)]
pub struct Words(Vec<String>);

fn words(command: &str) -> Result<Words> {
    let words = shlex::split(command).context("a quote is never closed")?;
    ensure!(!words.is_empty(), "give a command, like \"python3 bot.py\"");
    Ok(Words(words))
}

impl ProgramArgs {
    /// Starts a program for each seat of `start` that is one.
    pub fn seat(&self, start: &mut Match) -> Result<()> {
        let rules = start.board().rules();
        let is_program = |mark: &_| Kind::of(&start.table()[*mark]) == Some(Kind::Program);
        let seats = Vec::from_iter(rules.marks().filter(is_program));
        ensure!(
            seats.len() == self.programs.len(),
            "give --program COMMAND once for each seat that is a program: this game has {}, and it is given {}",
            counted(seats.len(), "such seat"),
            counted(self.programs.len(), "time"),
        );
        ensure!(
            seats.is_empty() || rules.seats() == 2,
            "--program: a program plays only in a game of two"
        );

        for (mark, Words(words)) in seats.into_iter().zip(&self.programs) {
            let program = Program::start(words.clone(), self.program_time, start.board(), mark);
            let mut seat = start.table()[mark].clone();
            seat.player =
                Box::new(program.with_context(|| format!("--program: cannot start {}", words[0]))?);
            start.reseat(seats::with_seat(start.table(), mark, seat)?)?;
        }
        Ok(())
    }
}
