//! `tictactoe tournament`

use std::io::{IsTerminal, stderr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board::Rules;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use player::{Budget, Console};
use serde_json::json;
use square::Place;
use tournament::{Ending, Entrant, Folder, Openings, Plan, Played, Results, Standing};
use variants::RowsFrom;

use crate::disk::text_file::{self, Limit};
use crate::options::moves::Moves;
use crate::options::opening::OpeningArgs;
use crate::options::programs::ProgramTime;
use crate::options::rules::RulesArgs;
use crate::options::seats::table;
use crate::options::values;
use crate::terminal::{self, Terminal};

const OPENINGS_LIMIT: Limit = Limit {
    bytes: 1 << 20,
    refusal: "it is over 1 MiB, the limit for a file of openings",
};

#[derive(Args)]
pub struct TournamentArgs {
    /// A level, like 3 or expert; a file, like bots/ada.py; or NAME=COMMAND
    #[arg(value_name = "ENTRY", required = true, value_hint = clap::ValueHint::FilePath)]
    entries: Vec<String>,
    /// Keep each game, its log and a report for each entrant here, and go on from them
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Games for each pair
    #[arg(long, value_name = "N", default_value = "10", value_parser = values::count, allow_negative_numbers = true)]
    rounds: NonZeroU32,
    #[command(flatten)]
    rules: RulesArgs,
    /// Start after N random moves, or after the moves of each line of FILE, from both sides
    #[arg(long, value_name = "N|FILE")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    opening: OpeningArgs,
    /// The most that a level thinks on one move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = values::seconds, allow_negative_numbers = true)]
    time: Duration,
    #[command(flatten)]
    program: ProgramTime,
    /// Games at once [default: the cores]
    #[arg(long, value_name = "N", value_parser = values::threads, allow_negative_numbers = true)]
    jobs: Option<NonZeroUsize>,
    /// Repeat the openings, and the levels' random choices
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &TournamentArgs, terminal: &mut Terminal) -> Result<()> {
    let entries = Vec::from_iter(args.entries.iter().flat_map(|it| expanded(it)));
    let plan = plan(args, &entries)?;
    plan.check()?;
    let is_missing = |it: &&String| {
        !it.contains([':', '=']) && values::level(it).is_err() && !Path::new(it).is_file()
    };
    let missing = entries.iter().filter(is_missing);
    terminal::note_all(&Vec::from_iter(
        missing.map(|it| format!("{it} is no level and no file, so it will forfeit")),
    ));

    let folder = args
        .out
        .as_ref()
        .map(|path| Folder::open(path, &plan))
        .transpose()?;
    let jobs = args
        .jobs
        .unwrap_or_else(|| available_parallelism().unwrap_or(NonZeroUsize::MIN));
    let bar = progress_bar(plan.games())?;
    let results = tournament::run(&plan, folder.as_ref(), jobs, &mut |done| {
        bar.set_position(done as u64)
    });
    bar.finish_and_clear();
    let results = results?;
    terminal.working("Writing the reports");
    let reports = folder
        .map(|it| results.write_reports(&it, jobs))
        .transpose()?;

    if args.json {
        terminal.show_json(&json(&results, reports.is_some()))?;
    } else {
        terminal.say(&plan.rules.variant().describe(plan.rules))?;
        terminal.show(&format!("\n{results}\n"))?;
        terminal.say(&match reports {
            Some(path) => format!(
                "Each entrant has a report in {}.",
                text::printable(&path.to_string_lossy())
            ),
            None => {
                "To keep the games, with a report for each entrant, add --out FOLDER.".to_owned()
            }
        })?;
    }
    terminal::note_all(&[results.caveats(), first_forfeits(&results, args)].concat());
    Ok(())
}

/// A Unix shell has already put the files in the place of a pattern.
#[cfg(unix)]
fn expanded(entry: &str) -> Vec<String> {
    vec![entry.to_owned()]
}

/// The files that a pattern such as `bots\*.py` stands for, or else `entry` itself.
#[cfg(windows)]
fn expanded(entry: &str) -> Vec<String> {
    let found = glob::glob(entry).into_iter().flatten().flatten();
    let files = Vec::from_iter(found.map(|it| it.to_string_lossy().into_owned()));
    match entry.contains(['*', '?']) && !files.is_empty() {
        true => files,
        false => vec![entry.to_owned()],
    }
}

fn plan(args: &TournamentArgs, entries: &[String]) -> Result<Plan> {
    let (rules, kept_seed) = (args.rules.rules()?, || Folder::seed_at(args.out.as_ref()?));
    let openings = args.openings.as_deref().map(|it| openings(it, rules));
    Ok(Plan {
        rules,
        entrants: Entrant::read_all(entries)?,
        rounds: args.rounds.get() as usize,
        openings: openings
            .transpose()
            .context("--openings")?
            .unwrap_or(Openings::None),
        has_swap2: args.opening.opening.is_some(),
        budget: Budget::Time(args.time),
        program_time: args.program.program_time,
        seed: args
            .seed
            .or_else(kept_seed)
            .unwrap_or_else(|| rand::random::<u32>().into()),
    })
}

fn openings(given: &Path, rules: Rules) -> Result<Openings> {
    match given.to_string_lossy().trim().parse() {
        Ok(0) => return Ok(Openings::None),
        Ok(count) => {
            ensure!(
                count < rules.size().area(),
                "{count} moves would fill the board"
            );
            return Ok(Openings::Random(count));
        }
        Err(_) => {}
    }
    let text = text_file::read(given, &OPENINGS_LIMIT)
        .with_context(|| format!("cannot read {}", given.display()))?;
    let (start, mut lists) = (seats::new_match(rules, table(&[], None)?)?, Vec::new());
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            let play = || {
                let played = Moves::read(line, &start)?.play(
                    &start,
                    None,
                    RowsFrom::Top,
                    &mut Vec::new(),
                )?;
                ensure!(!played.round().is_over(), "these moves end the game");
                Ok(played.board().moves().to_vec())
            };
            lists.push(play().with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!lists.is_empty(), "{} has no moves in it", given.display());
    Ok(Openings::Listed(lists))
}

/// It draws nothing unless standard error is a terminal.
fn progress_bar(games: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("[{wide_bar}] {pos} of {len} games, {eta} to go")?;
    let bar = ProgressBar::new(games as u64).with_style(style.progress_chars("=> "));
    if terminal::is_still() {
        return Ok(ProgressBar::hidden());
    } else if stderr().is_terminal() {
        bar.enable_steady_tick(Duration::from_millis(500));
    }
    Ok(bar)
}

/// With no report to look in, the cause of each entrant's first forfeit.
fn first_forfeits(results: &Results, args: &TournamentArgs) -> Vec<String> {
    let first = |(index, entrant): (usize, &Entrant)| {
        results.games.iter().find_map(|game| match &game.ending {
            Ending::Forfeit(cause) if game.loser() == Some(index) => Some(format!(
                "{} forfeited game {}: {cause}",
                entrant.name, game.fixture.number
            )),
            _ => None,
        })
    };
    let entrants = results.plan.entrants.iter().enumerate();
    entrants
        .filter(|_| args.out.is_none() && !args.json)
        .filter_map(first)
        .collect()
}

fn json(results: &Results, has_files: bool) -> serde_json::Value {
    let name = |entrant: usize| results.plan.entrants[entrant].name.to_string();
    let standing = |it: Standing| {
        json!({
            "name": name(it.entrant),
            "points": it.record.points(),
            "won": it.record.won,
            "drawn": it.record.drawn,
            "lost": it.record.lost,
            "forfeits": it.record.forfeits,
            "elo": it.elo,
            "elo_margin": it.elo_margin,
        })
    };
    let game = |it: &Played| {
        let (ending, cause) = match &it.ending {
            Ending::Board => ("board", None),
            Ending::Resign => ("resign", None),
            Ending::Forfeit(cause) => ("forfeit", Some(cause.as_str())),
        };
        json!({
            "first": name(it.fixture.sides[0]),
            "second": name(it.fixture.sides[1]),
            "winner": it.winner.map(name),
            "ending": ending,
            "cause": cause,
            "moves": Vec::from_iter(it.moves.iter().map(Place::to_string)),
            "file": has_files.then(|| Folder::game_file(it.fixture)),
        })
    };
    json!({
        "standings": Vec::from_iter(results.standings().into_iter().map(standing)),
        "games": Vec::from_iter(results.games.iter().map(game)),
    })
}
