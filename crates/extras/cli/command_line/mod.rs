//! Reads the command line, and hands it to the subcommand that it names.

mod misplaced;
mod usage;

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use commands::coach::Way;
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
use crate::subcommands::stats::{self, StatsArgs};
use crate::subcommands::tournament::{self, TournamentArgs};
use crate::subcommands::{completions, gomocup, play};
use crate::terminal::{self, Terminal, Vocabulary};

/// One screen of 80x24. `--help-all` has the rest.
const OVERVIEW: &str = "\
Tic-tac-toe on any rectangle, for humans and computers.

Play
  tictactoe                      against a computer that finds your level
  tictactoe connect4             or gomoku, renju, ultimate, misere, vanishing
  tictactoe setup                answer a few questions, and play
  tictactoe host                 play a friend on another machine, who joins
  tictactoe --resume             go on with a match that you left
Change the game
  --level easy  --name Mia       your rival: 1 to 10, or auto; and your name
  --size 7x6  --win 4            the board, and how many in a row win
  --skin NAME                    how it looks; tictactoe skins shows them all
  --skin words                   the board in sentences, for a screen reader
Get better
  tictactoe puzzle               today's forced win
  tictactoe replay               go through your last round with the coach
  tictactoe stats                your results, and your level over time
  tictactoe analyze --moves b2   who wins a position, and the best move
For a class
  tictactoe tournament *.py 3    bots against each other, with reports

Every command and option: tictactoe --help-all, or tictactoe COMMAND --help.
";

/// Tic-tac-toe on any rectangle, for humans and computers.
///
/// With no command it plays at once: 3x3, you as X against the computer.
#[derive(Parser)]
#[command(name = "tictactoe", version, override_help = OVERVIEW, max_term_width = 100)]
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
    /// List every command and option
    #[arg(long)]
    help_all: bool,
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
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
    /// Go through a round move by move: your last, unless you give another
    Replay(ReviewArgs),
    /// List the rounds that you have finished, and the matches that you have not
    History(HistoryArgs),
    /// Add up each person's results, and show their level over time
    Stats(StatsArgs),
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
    if matches.get_flag("help_all") {
        let mut command = Cli::command().override_help(None::<&str>);
        return Ok(terminal.show(&command.render_help().to_string())?);
    }
    refuse_misplaced_options(&matches)?;
    terminal::keep_still(settings::is_spoken(&matches));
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
        Some(Task::Analyze(args)) => analyze::run(
            &args,
            colour,
            kept(args.last.last.is_some())?.as_ref(),
            terminal,
        ),
        Some(Task::Review(args)) => {
            let history = kept(args.last.last.is_some())?;
            review::run(args, Way::Review, colour, history.as_ref(), terminal)
        }
        Some(Task::Replay(args)) => {
            review::run(args, Way::Replay, colour, kept(true)?.as_ref(), terminal)
        }
        Some(Task::History(args)) => history::run(&args, kept(true)?.as_ref(), terminal),
        Some(Task::Stats(args)) => stats::run(&args, kept(true)?.as_ref(), terminal),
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
    // The line must be whole up to it, so it is not the `gravity` of `--variant gravity`. Any
    // subcommand must take `--variant`, and a file of that name comes first.
    let is_whole_before = |at: usize| {
        let cli = Cli::command()
            .mut_subcommand("tournament", |it| it.mut_args(|arg| arg.required(false)));
        cli.clone()
            .try_get_matches_from(&arguments[..at])
            .is_ok_and(|matches| {
                let task = matches
                    .subcommand_name()
                    .and_then(|name| cli.find_subcommand(name));
                let takes = |task: &clap::Command, what: fn(&clap::Arg) -> bool| {
                    task.get_arguments().any(what)
                };
                let is_a_file = |task| {
                    takes(task, clap::Arg::is_positional) && Path::new(&arguments[at]).is_file()
                };
                task.is_none_or(|task| {
                    takes(task, |arg| arg.get_id() == "variant") && !is_a_file(task)
                })
            })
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
        "help" => vec!["more".to_owned()],
        "skin" => [skin_files::names(), vec!["next".to_owned()]].concat(),
        _ => Vec::new(),
    }
}
