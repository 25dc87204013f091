//! `tictactoe puzzle`

mod hints;
mod ladder;
mod solving;

use anyhow::{Result, ensure};
use board::{Board, Rules};
use chrono::Local;
use clap::Args;
use commands::usage;
use display::Colour;
use engine::Puzzle;
use files::history;
use files::history::{PuzzleResult, Streak};
use game::Screen;
use player::{Action, Answer, Console};
use seats::{Kind, SeatChoice};
use serde_json::json;
use skins::RendererExt;
use square::Place;
use variants::Known;

use self::ladder::{Ladder, seed_of, usual_length};
use self::solving::{Ending, Solving};
use crate::disk::history::HistoryFile;
use crate::options::looks::LookArgs;
use crate::options::rounds::counted;
use crate::options::rules::RulesArgs;
use crate::options::seats::table;
use crate::options::values;
use crate::terminal::{Terminal, question};

#[derive(Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// How many moves of your own it takes, 1 to 6 [default: 1 for today's on a terminal, else 3]
    #[arg(long = "in", value_name = "N", value_parser = length, allow_negative_numbers = true)]
    pub length: Option<usize>,
    /// Which puzzle [default: today's]
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Print it with its solution as one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

pub fn run(
    args: &PuzzleArgs,
    colour: Colour,
    history: Option<&HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let mut ladder = ladder(args, terminal.is_terminal() && !args.json)?;
    if args.json {
        return Ok(terminal.show_json(&json(&ladder.make()?))?);
    }

    let history = history.filter(|_| terminal.is_terminal());
    let table = table(&vec![SeatChoice::of_kind(Kind::Human); 2], None)?;
    let mut renderer = args.look.renderer(&table, colour)?;
    let (empty, window) = (Board::new(ladder.rules), Terminal::window());
    if let Some((fallback, sentence)) = renderer.fallback(&empty, window) {
        terminal.say(&sentence)?;
        renderer = fallback;
    }
    // The sides and the squares are called what they would be in play.
    let screen = Screen::new(terminal, renderer.clone());
    let typing = commands::typing_at(&screen, &empty);
    let table = commands::table_at(&screen, &seats::new_match(ladder.rules, table)?);
    let mut title = if args.seed.is_none() {
        "Today's puzzle"
    } else {
        "Puzzle"
    };
    terminal.working("Making a puzzle");
    let mut puzzle = ladder.make()?;
    loop {
        terminal.say(&format!("{title} ({}).", ladder.flags()))?;
        let result = match Solving::new(&puzzle, &table, typing, &renderer, terminal).run()? {
            Ending::Finished(result) => Some(result),
            Ending::Skipped => None,
            Ending::Quit => return Ok(()),
        };
        if let (Some(result), Some(file)) = (result, history) {
            keep(result, &ladder, file, terminal)?;
        }
        let was_solved = result == Some(PuzzleResult::Solved);
        if result.is_some() && !wants_another(was_solved && ladder.can_climb(), terminal)? {
            return Ok(());
        }
        terminal.say("")?;
        terminal.working("Making a puzzle");
        (title, puzzle) = ("Puzzle", ladder.next(was_solved)?);
    }
}

/// A person begins the day with a win in 1, and climbs. A script stays at the length
/// that it began with, unless that is 1.
fn ladder(args: &PuzzleArgs, is_for_a_person: bool) -> Result<Ladder> {
    let rules = rules(&args.rules)?;
    let length = match (args.length, args.seed) {
        (Some(length), _) => length,
        (None, None) if is_for_a_person => 1,
        (None, _) => usual_length(rules),
    };
    let climbs = is_for_a_person || length == 1;
    Ok(Ladder {
        rules,
        seed: args
            .seed
            .unwrap_or_else(|| seed_of(Local::now().date_naive())),
        length,
        longest: if climbs {
            *Puzzle::LENGTHS.end()
        } else {
            length
        },
    })
}

fn length(text: &str) -> Result<usize> {
    let length = text.trim().parse().unwrap_or(0);
    ensure!(
        Puzzle::LENGTHS.contains(&length),
        engine::PuzzleError::Length
    );
    Ok(length)
}

/// With no options the board is gravity's: everybody knows the game, it fits
/// any screen, and a move is one key.
fn rules(args: &RulesArgs) -> Result<Rules> {
    if args.is_empty() {
        return Ok(Known::Gravity.usual_rules());
    }
    args.rules()
}

/// Tells of the streak, once a puzzle has been added to it.
fn keep(
    result: PuzzleResult,
    ladder: &Ladder,
    file: &HistoryFile,
    terminal: &mut Terminal,
) -> Result<()> {
    let today = Local::now().date_naive();
    let added = file.add(&history::puzzle_line(
        today,
        ladder.rules,
        ladder.length,
        result,
    ));
    match added.and_then(|()| file.read(Streak::read)) {
        Ok((streak, _)) if result == PuzzleResult::Solved => {
            let days = counted(streak.days_running(today), "day");
            terminal.say(&format!(
                "Your streak: {} in a row, and {days} running.",
                streak.in_a_row()
            ))?;
        }
        Ok(_) => {}
        Err(error) => terminal.say(&format!(
            "Sorry, this puzzle is missing from the history: {error:#}."
        ))?,
    }
    Ok(())
}

fn wants_another(is_harder: bool, terminal: &mut Terminal) -> Result<bool> {
    let question = if is_harder {
        "Another puzzle, a little harder?"
    } else {
        "Another puzzle?"
    };
    loop {
        match question::yes_or_no(question, terminal)? {
            Answer::Yes => return Ok(true),
            Answer::Instead(Action::Command(it)) if it.word() == usage::NEW.word() => {
                return Ok(true);
            }
            Answer::Instead(Action::Command(it)) if it.word() != usage::QUIT.word() => {
                terminal.say("Please type y or n.")?
            }
            Answer::No | Answer::Instead(_) => return Ok(false),
        }
    }
}

fn json(puzzle: &Puzzle) -> serde_json::Value {
    let rules = puzzle.board().rules();
    let names = |places: &[Place]| Vec::from_iter(places.iter().map(Place::to_string));
    json!({
        "size": rules.size().to_string(),
        "win": values::win_as_json(rules.win()),
        "variant": rules.variant().name(),
        "moves": names(puzzle.board().moves()),
        "in": puzzle.length(),
        "solution": names(puzzle.solution()),
    })
}
