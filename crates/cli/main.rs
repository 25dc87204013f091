//! The `tictactoe` program.
//!
//! **Owns** the flags, the real terminal, the real disk, and a module for each
//! subcommand.
//!
//! **Must not know** the rules of play.

mod args;
mod diagram;
mod disk;
mod gomocup;
mod line;
mod moves;
mod position;
mod question;
mod settings;
mod subcommands;
mod terminal;
mod usage;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use player::Console;

use args::{Cli, Task};
use settings::Looks;
use subcommands::{analyze, completions, gallery, lines, play, puzzle, review, setup, show};
use terminal::{Terminal, printable};

const REFUSED: u8 = 2;
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    terminal::signals::watch();
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        Some(io::ErrorKind::Interrupted) => return ExitCode::from(INTERRUPTED),
        _ if error.is::<question::Quit>() => return ExitCode::SUCCESS,
        _ => {}
    }
    _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
    ExitCode::from(REFUSED)
}

fn run() -> Result<()> {
    if gomocup::is_named_as_a_brain() {
        return Ok(gomocup::run()?);
    }
    let terminal = &mut Terminal::default();
    let matches = match Cli::command().try_get_matches() {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return Ok(terminal.show(&help.to_string())?),
        Err(error) => bail!(usage::explain(&error)),
    };
    refuse_misplaced_options(&matches)?;
    let looks = Looks::of(&matches);
    let matches = settings::with_defaults(matches)?;
    let cli = Cli::from_arg_matches(&matches)?;
    let colour = cli.color.decide();
    match cli.task {
        None => play::run(&cli.play, looks, colour, terminal),
        Some(Task::Setup(args)) => setup::run(&args, looks, colour, terminal),
        Some(Task::Puzzle(args)) => puzzle::run(&args, colour, terminal),
        Some(Task::Show(args)) => show::run(&args, colour, terminal),
        Some(Task::Analyze(args)) => analyze::run(&args, colour, terminal),
        Some(Task::Review(args)) => review::run(args, colour, terminal),
        Some(Task::Lines(args)) => lines::run(&args, terminal),
        Some(Task::Skins(args)) => gallery::run(&args, colour, terminal),
        Some(Task::Gomocup) => Ok(gomocup::run()?),
        Some(Task::Completions { shell }) => completions::run(shell, terminal),
    }
}

/// An option of play before a subcommand would be silently ignored.
fn refuse_misplaced_options(matches: &ArgMatches) -> Result<()> {
    let command = Cli::command();
    let mut options = command.get_arguments().filter(|arg| !arg.is_global_set());
    let given = options
        .find(|arg| matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine));
    if let (Some(task), Some(option)) = (
        matches.subcommand_name(),
        given.and_then(clap::Arg::get_long),
    ) {
        bail!("--{option} comes before the command {task}; put options after it");
    }
    Ok(())
}
