//! `--program`: with a tournament's entrants, the only place that a command is ever taken from.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use game::Match;
use seats::Kind;
use seats::program::{Launch, Log, Program};

use super::rounds::counted;
use super::values;

/// The most bytes that `--program-log` writes.
const MAX_LOG: usize = 64 << 20;

#[derive(Args)]
pub struct ProgramArgs {
    /// Run COMMAND for a --player program, or else as your opponent
    #[arg(long = "program", value_name = "COMMAND", value_hint = clap::ValueHint::CommandString)]
    pub programs: Vec<Launch>,
    #[command(flatten)]
    pub time: ProgramTime,
    /// Add to FILE all that passes to and from the programs
    #[arg(long, value_name = "FILE", requires = "programs")]
    program_log: Option<PathBuf>,
}

#[derive(Args)]
pub struct ProgramTime {
    /// The most that a program may take over one move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    pub program_time: Duration,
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
        let log = self.log().context("--program-log")?;
        for (mark, launch) in seats.into_iter().zip(&self.programs) {
            launch.check(start).context("--program")?;
            let mut seat = start.table()[mark].clone();
            let program = Program::new(launch.clone(), self.time.program_time, log.of(&seat.name));
            let started = program.start(start.board());
            started.with_context(|| format!("--program: cannot start {}", launch.program()))?;
            seat.player = Box::new(program);
            start.reseat(seats::with_seat(start.table(), mark, seat)?)?;
        }
        Ok(())
    }

    fn log(&self) -> Result<Log> {
        let Some(path) = &self.program_log else {
            return Ok(Log::default());
        };
        let file = File::options().append(true).create(true).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Log::new(file, MAX_LOG))
    }
}
