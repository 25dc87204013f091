//! The options of play, and the match that they start from.

use std::num::NonZeroU32;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use display::Colour;
use game::{Match, Table};
use seats::{Kind, SeatChoice};

use super::{Earlier, Prepared, SessionArgs};
use crate::disk::history::HistoryFile;
use crate::disk::loading::Opened;
use crate::disk::state::State;
use crate::options::first::{First, ask_who_starts, starter};
use crate::options::opening::OpeningArgs;
use crate::options::position::{PositionArgs, agree};
use crate::options::programs::ProgramArgs;
use crate::options::seats::{DuelArgs, SeatArgs, table};
use crate::options::values;
use crate::settings::Looks;
use crate::terminal::{self, Terminal};

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten, next_help_heading = "The game, and where it starts")]
    pub position: PositionArgs,
    /// Continue unfinished match N of "tictactoe history" [default: 1, the newest]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", value_parser = values::count,
          allow_negative_numbers = true, conflicts_with_all = ["load", "game", "moves", "diagram", "turn"])]
    pub resume: Option<NonZeroU32>,
    #[command(flatten, next_help_heading = "Who plays, and for how long")]
    pub seats: SeatArgs,
    #[command(flatten)]
    pub duel: DuelArgs,
    #[command(flatten)]
    pub program: ProgramArgs,
    /// Who starts round one: a seat's number, random or ask [default: 1]
    #[arg(
        long,
        value_name = "SEAT",
        conflicts_with = "turn",
        allow_negative_numbers = true
    )]
    pub first: Option<First>,
    #[command(flatten)]
    pub opening: OpeningArgs,
    /// Play a match to N wins
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub first_to: Option<NonZeroU32>,
    /// Play a match of N rounds
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub rounds: Option<NonZeroU32>,
    #[command(flatten, next_help_heading = "Thinking time, skins and saving")]
    pub session: SessionArgs,
}

/// Who takes the second seat, if no flag says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// A computer, or the program of `--program`.
    Usual,
    Guest,
}

pub fn prepare(
    args: &PlayArgs,
    opponent: Opponent,
    looks: Looks,
    colour: Colour,
    history: Option<HistoryFile>,
    terminal: &mut Terminal,
) -> Result<Prepared> {
    let seed = args.session.seed();
    let (mut opened, state) = if let Some(number) = args.resume {
        let (opened, state) = State::resume(number, |trouble| terminal::note_all(&[trouble]))?;
        (opened, Some(state))
    } else if let Some(path) = &args.position.load {
        (args.position.load_from(path)?, Some(State::of_loaded(path)))
    } else {
        (new_match(args, opponent, args.first, seed)?, None)
    };
    terminal::note_all(&opened.notes);
    if opened.is_record {
        opened.played.seed = seed; // A record has none to contradict.
    }
    let (mut start, game, saves) = (opened.played, opened.game, opened.saves);
    let earlier = state.map(|state| Earlier { game, saves, state });
    if earlier.is_some() {
        start = checked(start, args)?;
    }
    let renderer = args.session.look.renderer(start.table(), colour)?;

    // Only now, so that nobody answers a question and then hears of a bad flag.
    if args.first == Some(First::Ask) {
        let starter = ask_who_starts(&start, terminal)?;
        start = new_match(args, opponent, Some(First::Seat(starter)), seed)?.played;
    }
    if opponent == Opponent::Guest {
        let kinds = Vec::from_iter(start.table().seats().iter().map(Kind::of));
        ensure!(
            matches!(kinds[..], [_, Some(Kind::Human)]),
            "a guest needs a game of two, with a human in the second seat"
        );
    }
    args.program.seat(&mut start)?;
    Ok(Prepared {
        start,
        earlier,
        history,
        renderer,
        looks,
    })
}

/// The seats that are asked for.
fn table_of(args: &PlayArgs, opponent: Opponent) -> Result<Table> {
    let (mut players, duel) = (args.seats.players.clone(), &args.duel);
    if let (Some(name), [_, ..]) = (&duel.name, &players[..]) {
        bail!(
            "--name cannot be used with --player; give the name there, like --player human:{name}"
        );
    }
    let has_program = players.iter().any(|seat| seat.kind == Kind::Program);
    let second = match opponent {
        Opponent::Guest => Kind::Human,
        Opponent::Usual if !has_program && !args.program.programs.is_empty() => Kind::Program,
        Opponent::Usual if players.is_empty() => {
            // Remembered seats give way to rules that have no room for them.
            let (mut usual, rules) = (duel.seats(), args.position.rules.rules());
            if rules.is_ok_and(|it| it.with_seats(usual.len()).is_err()) {
                usual.truncate(2);
            }
            return table(&usual, None);
        }
        Opponent::Usual => return table(&players, duel.level),
    };
    ensure!(
        duel.level.is_none(),
        "--level has no seat to go to; to seat a computer, give it as a --player"
    );
    if players.is_empty() {
        players.extend(duel.seats().into_iter().find(|it| it.kind == Kind::Human));
    }
    if players.len() == 1 {
        players.push(SeatChoice::of_kind(second));
    }
    table(&players, None)
}

fn new_match(
    args: &PlayArgs,
    opponent: Opponent,
    first: Option<First>,
    seed: u64,
) -> Result<Opened> {
    let table = table_of(args, opponent)?;
    let starter = first
        .map(|first| starter(first, &table, seed))
        .transpose()
        .context("--first")?;
    let mut opened = args
        .position
        .new_match(table, starter, args.session.look.skin.rows_from)?;
    opened.played.length.first_to = args.first_to;
    opened.played.length.rounds = args.rounds;
    opened.played.seed = seed;
    args.opening.open(&mut opened.played)?;
    Ok(opened)
}

/// `saved`, unless an option contradicts it.
fn checked(saved: Match, args: &PlayArgs) -> Result<Match> {
    args.position.agree_with(&saved, &args.seats.players)?;
    let first_name = saved
        .table()
        .seats()
        .iter()
        .find(|seat| seat.player.is_interactive());
    agree(
        "--name",
        args.duel.name.as_ref(),
        first_name.map(|seat| &seat.name),
    )?;
    args.opening.agree_with(&saved)?;
    agree("--first-to", args.first_to, saved.length.first_to)?;
    agree("--rounds", args.rounds, saved.length.rounds)?;
    agree("--seed", args.session.seed, Some(saved.seed))?;

    let kinds = saved.table().seats().iter().filter_map(Kind::of);
    // By name, since `auto` is itself at whatever level it stands.
    let computers = kinds.filter(|kind| kind.level().is_some());
    let computers: Vec<String> = computers.map(|kind| kind.to_string()).collect();
    let level = args.duel.level.map(|kind| kind.to_string());
    let odd_one = computers.iter().find(|&name| Some(name) != level.as_ref());
    agree("--level", level.as_ref(), odd_one.or(computers.first()))?;

    if let Some(first) = args.first {
        let starter = starter(first, saved.table(), saved.seed).context("--first")?;
        let agrees = first != First::Ask && starter == seats::first_starter(&saved);
        ensure!(
            agrees,
            "--first contradicts the saved game, which says who started"
        );
    }
    Ok(saved)
}
