//! `tictactoe review` and `tictactoe replay`

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use commands::SecondPerson;
use commands::coach::{Coach, Replay, Way};
use display::{Colour, Labels};
use engine::{Criticism, Limits, Review};
use files::saved::Verdict;
use game::Screen;
use player::Console;
use serde_json::json;
use square::Mark;

use crate::disk::history::HistoryFile;
use crate::disk::loading::Opened;
use crate::options::coaching::{self, CoachingArgs};
use crate::options::looks::for_match;
use crate::options::rounds::LastArgs;
use crate::options::values;
use crate::terminal::{Terminal, signals};

/// The most thought that goes into judging one try at a better move.
const TIME_FOR_A_TRY: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct ReviewArgs {
    /// A saved game or a record, or - for standard input; the same as --load
    #[arg(conflicts_with_all = ["load", "moves", "diagram", "turn", "last"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    coaching: CoachingArgs,
    #[command(flatten)]
    pub last: LastArgs,
    /// Go back before each mistake, and ask for a better move
    #[arg(long, conflicts_with = "json")]
    retry: bool,
}

pub fn run(
    args: ReviewArgs,
    way: Way<'static>,
    colour: Colour,
    history: Option<&HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let ReviewArgs {
        file,
        coaching: mut args,
        mut last,
        retry,
    } = args;
    args.position.load = file.or(args.position.load);
    if way == Way::Replay && last.last.is_none() && !args.position.is_given() {
        last.last = Some(NonZeroU32::MIN);
    }
    ensure!(
        !retry || args.position.load.as_deref() != Some(Path::new("-")),
        "--retry reads your moves from standard input, so the game must come from a file"
    );
    let opened = last.open(&args.position, &[], args.skin.rows_from, history)?;
    let game = &opened.played;
    let renderer = for_match(
        args.skin
            .renderer(game.table(), Labels::Coordinates, colour)?,
        game,
    );

    let (board, coach) = (game.board(), coaching::coach(game, &renderer));
    let winner = game
        .round()
        .winner()
        .or(opened.verdict.and_then(Verdict::winner));
    let review = commands::review_of(game, winner, args.limits(), &mut |number| {
        terminal.working(&coach.reviewing(number, board));
    });
    let was_stopped = signals::end_on_interrupt();
    if args.json {
        let mut json = json(&review);
        values::add_rules(&mut json, game.rules());
        terminal.show_json(&json)?;
        return coaching::finish();
    }

    terminal.say(&coaching::rules_line(game.rules()))?;
    if let Some(heading) = coach.forfeit(game.round()).or_else(|| heading(&opened)) {
        terminal.say(&heading)?;
    }
    if way == Way::Review && (was_stopped || !(retry || terminal.is_terminal())) {
        coaching::print(coach.full_review(board, &review), &renderer, terminal)?;
        return coaching::finish();
    }
    let budget = Limits::time(args.time.min(TIME_FOR_A_TRY))
        .with_memory(args.machine.bytes)
        .with_threads(args.machine.threads(None));
    let console = &mut SecondPerson(terminal);
    let screen = &mut Screen::new(console, renderer);
    // A list of moves or a record does not say which side was the human's.
    let is_known = !opened.is_record && (args.position.load.is_some() || last.last.is_some());
    let coach = &if is_known {
        Coach::at(screen, game)
    } else {
        coach
    };
    let is_human = |seat: &Mark| !(is_known && game.has_person()) || game.people().contains(seat);
    let seats = Vec::from_iter(board.rules().marks().filter(is_human));
    let way = if retry { Way::Retry(&seats) } else { way };
    // There is no game here to run a command, so one just ends the conversation.
    Replay {
        coach,
        end: board,
        review: &review,
        way,
        limits: budget,
    }
    .run(screen)?;
    Ok(())
}

/// The players and the result, if a record gives either.
fn heading(opened: &Opened) -> Option<String> {
    let table = opened.played.table();
    let has_names = table
        .seats()
        .iter()
        .any(|seat| seat.name.to_string() != seat.marker.to_string());
    if !opened.is_record || (!has_names && opened.verdict.is_none()) {
        return None;
    }
    let players = format!("{} vs {}.", table[Mark::FIRST], table[Mark::SECOND]);
    let Some(verdict) = opened.verdict else {
        return Some(players);
    };
    let how = match verdict {
        Verdict::WonByResignation(_) => " by resignation",
        Verdict::WonOnTime(_) => " on time",
        Verdict::WonByForfeit(_) => " by forfeit",
        _ => "",
    };
    Some(match verdict.winner() {
        Some(winner) => format!(
            "{players} The record says that {} won{how}.",
            table[winner].name
        ),
        None => format!("{players} The record says that it was drawn."),
    })
}

fn json(review: &Review) -> serde_json::Value {
    let mistake = |criticism: &Criticism| {
        json!({
            "number": criticism.number,
            "move": criticism.played.to_string(),
            "better": criticism.better.to_string(),
            "proved": criticism.is_proved(),
        })
    };
    json!({
        "mistakes": Vec::from_iter(review.criticisms.iter().map(mistake)),
        "lost_from": review.lost_from,
    })
}
