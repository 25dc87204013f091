//! Reads the command line, and hands it to the subcommand that it names.

mod misplaced;
mod usage;

use std::env;
use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use player::Console;
use variants::Preset;

use crate::disk::skin_files;
use crate::options::looks::ColourChoice;
use crate::options::values::{level_names, variant_names};
use crate::session::start::PlayArgs;
use crate::settings::{self, Looks};
use crate::subcommands::analyze::{self, AnalyzeArgs};
use crate::subcommands::bot::{self, BotArgs};
use crate::subcommands::gallery::{self, GalleryArgs};
use crate::subcommands::history::{self, HistoryArgs};
use crate::subcommands::host::{self, HostArgs};
use crate::subcommands::join::{self, JoinArgs};
use crate::subcommands::lines::{self, LinesArgs};
use crate::subcommands::puzzle::{self, PuzzleArgs};
use crate::subcommands::review::{self, ReviewArgs};
use crate::subcommands::setup::{self, SetupArgs};
use crate::subcommands::show::{self, ShowArgs};
use crate::subcommands::tournament::{self, TournamentArgs};
use crate::subcommands::{completions, gomocup, play, stats};
use crate::terminal::{Terminal, Vocabulary};

const EXAMPLES: &str = "\
Examples:
  tictactoe --level easy                     a game that you can win
  tictactoe --size 7x6 --win 4 --skin grid   four in a row on a bigger board
  tictactoe connect4                         four in a row, where marks fall
  tictactoe --player human:Ada --player human:Bo --first-to 3
  tictactoe analyze --moves \"a1 b1\" --all    the value of every move";

/// Tic-tac-toe on any rectangle, for humans and computers.
///
/// With no command it plays at once: 3x3, you as X against the expert.
#[derive(Parser)]
#[command(name = "tictactoe", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    play: PlayArgs,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColourChoice,
    /// Ignore the settings file
    #[arg(long, global = true)]
    no_config: bool,
    /// Keep no history of rounds and puzzles, and read none
    #[arg(long, global = true)]
    no_history: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Set a game up by answering questions, then play it
    Setup(SetupArgs),
    /// Play a friend on another machine, who joins you
    Host(HostArgs),
    /// Play a friend who is hosting
    Join(JoinArgs),
    /// Find the forced win: a new one every day
    Puzzle(PuzzleArgs),
    /// Draw a position
    Show(ShowArgs),
    /// Say who wins a position, and the best move
    Analyze(AnalyzeArgs),
    /// Go over a game: its mistakes, and where it was lost
    Review(ReviewArgs),
    /// List the rounds that you have finished, and the matches that you have not
    History(HistoryArgs),
    /// Add up your results, by rules and level
    Stats,
    /// Show how the winning lines of a board are found
    Lines(LinesArgs),
    /// Draw a sample in every skin, or try out, import or install a skin file
    Skins(GalleryArgs),
    /// Have bots and levels play each other, for standings and reports
    Tournament(TournamentArgs),
    /// Play as a program in another referee, by CodinGame's protocol
    Bot(BotArgs),
    /// Play as an engine over the Gomocup protocol
    Gomocup,
    /// Print completions for a shell
    Completions { shell: Shell },
}

pub fn run() -> Result<()> {
    if gomocup::is_named_as_a_brain() {
        return Ok(gomocup::run()?);
    }
    let terminal = &mut Terminal::new(Vocabulary {
        words_after,
        misplaced: |line| misplaced::at_the_prompt(line, &Cli::command()),
    });
    let arguments = arguments();
    let matches = match Cli::command().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return Ok(terminal.show(&help.to_string())?),
        Err(error) => bail!(usage::explain(&error, &Cli::command())),
    };
    refuse_misplaced_options(&matches)?;
    let looks = Looks::of(&matches);
    let matches = settings::with_defaults(Cli::command, &arguments, matches)?;
    let cli = Cli::from_arg_matches(&matches)?;
    let colour = cli.color.decide();
    // Only for the tasks that use it, since a faulty settings file must not stop the others.
    let kept = |is_used: bool| {
        if is_used {
            settings::history(&matches)
        } else {
            Ok(None)
        }
    };
    match cli.task {
        None => play::run(&cli.play, looks, colour, kept(true)?, terminal),
        Some(Task::Setup(args)) => setup::run(&args, looks, colour, kept(true)?, terminal),
        Some(Task::Puzzle(args)) => {
            puzzle::run(&args, colour, kept(!args.json)?.as_ref(), terminal)
        }
        Some(Task::Show(args)) => show::run(
            &args,
            colour,
            kept(args.last.last.is_some())?.as_ref(),
            terminal,
        ),
        Some(Task::Analyze(args)) => analyze::run(&args, colour, terminal),
        Some(Task::Review(args)) => {
            let history = kept(args.last.last.is_some())?;
            review::run(args, colour, history.as_ref(), terminal)
        }
        Some(Task::History(args)) => history::run(&args, kept(true)?.as_ref(), terminal),
        Some(Task::Stats) => stats::run(kept(true)?.as_ref(), terminal),
        Some(Task::Lines(args)) => lines::run(&args, terminal),
        Some(Task::Skins(args)) => gallery::run(&args, colour, terminal),
        Some(Task::Host(args)) => host::run(&args, looks, colour, kept(true)?, terminal),
        Some(Task::Join(args)) => join::run(&args, looks, colour, kept(true)?, terminal),
        Some(Task::Tournament(args)) => tournament::run(&args, terminal),
        Some(Task::Bot(args)) => bot::run(&args, terminal),
        Some(Task::Gomocup) => Ok(gomocup::run()?),
        Some(Task::Completions { shell }) => completions::run(shell, Cli::command(), terminal),
    }
}

/// The arguments, with `tictactoe connect4` spelled out as `tictactoe --variant=connect4`.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    let names_a_game = |argument: &OsString| argument.to_string_lossy().parse::<Preset>().is_ok();
    // It stands where a subcommand would if the line is whole up to it. So it is
    // not the `gravity` of `--variant gravity` or of `skins gravity`.
    let is_whole_before = |at: usize| {
        let before = Cli::command().try_get_matches_from(&arguments[..at]);
        before.is_ok_and(|matches| matches.subcommand().is_none())
    };
    let mut places = 1..arguments.len();
    if let Some(at) = places.find(|&at| names_a_game(&arguments[at]) && is_whole_before(at)) {
        arguments[at] = format!("--variant={}", arguments[at].to_string_lossy()).into();
    }
    arguments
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

/// What Tab offers after `command` at the prompt.
fn words_after(command: &str) -> Vec<String> {
    match command {
        "level" => level_names(),
        "variant" => variant_names(),
        "skin" => [skin_files::names(), vec!["next".to_owned()]].concat(),
        _ => Vec::new(),
    }
}
