//! Times the expert on boards that no proof reaches.
//!
//! It shows the longest move against each time limit, the speed of the search
//! on a small and a large board with the same marks, and the peak memory.
//!
//! With `-- FILE [NODES]` it counts instead how many positions of five in a row
//! an analysis proves. Each line of the file holds the moves of one position on
//! 15x15, and anything after a tab is ignored.

use std::error::Error;
use std::time::{Duration, Instant};

use board::{Board, Rules};
use engine::{Adviser, Dice, Limits, Progress, Scope, Stop, advise, examine};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use square::Place;
use variants::Known;

/// Size, win rule, seats, and how many marks are scattered before play starts.
const GAMES: [(&str, &str, usize, usize); 14] = [
    ("9x9", "5", 2, 2),
    ("15x15", "5", 2, 2),
    ("2x254", "5", 2, 2),
    ("53x87", "5", 2, 2),
    ("256x256", "5", 2, 2),
    ("256x256", "5", 2, 300),
    ("256x256", "14", 2, 30_000),
    ("256x256", "128", 2, 2),
    ("256x256", "128", 2, 30_000),
    ("9x9", "line", 2, 2),
    ("53x87", "line", 2, 2),
    ("256x256", "line", 2, 2),
    ("9x9", "4", 3, 2),
    ("256x256", "5", 6, 2000),
];

/// Each time limit in milliseconds, and how many moves are played under it.
const LIMITS: [(u64, usize); 2] = [(100, 20), (1000, 3)];

/// Quiet openings, counted from the corner of a 15x15 board.
const OPENINGS: [&str; 3] = ["h8 i7 j10 g7", "h8 h7 i5 j7 j9", "f6 g7 h6 g6 g5 i7"];
const NODES: u64 = 1_000_000;

/// The same for the general search, with the variant first.
const VARIANT_GAMES: [(&str, &str, &str, usize, usize); 9] = [
    ("misere", "9x9", "4", 2, 2),
    ("misere", "256x256", "5", 2, 300),
    ("misere", "256x256", "128", 2, 30_000),
    ("vanishing", "15x15", "5", 2, 2),
    ("vanishing", "256x256", "5", 6, 40),
    ("vanishing", "256x256", "40", 2, 60),
    ("gravity", "30x20", "5", 2, 2),
    ("gravity", "256x256", "128", 2, 200),
    ("gravity", "256x256", "5", 6, 200),
];

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    match arguments.as_slice() {
        [] => time_moves(),
        [file] => count_proofs(file, Limits::time(Duration::from_secs(1))),
        [file, nodes] => count_proofs(file, Limits::nodes(nodes.parse()?)),
        _ => Err("give a file of positions, and at most a number of nodes".into()),
    }
}

/// Analyses each position of `file` within `limits`, as far as its value.
fn count_proofs(file: &str, limits: Limits) -> Fallible<()> {
    static PROVED: Stop = Stop::new();
    let text = std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let positions = text.lines().filter_map(|line| line.split('\t').next());
    let (mut proved, mut tried, start) = (0, 0, Instant::now());
    for moves in positions.filter(|&moves| moves != "moves") {
        let mut stop_once_proved = |progress| {
            if let Progress::Refining(_) = progress {
                PROVED.raise();
            }
        };
        let (board, dice) = (opening(15, moves)?, &mut Dice::seed_from_u64(1));
        PROVED.lower();
        examine(
            &board,
            Scope::Few,
            limits.until(&PROVED),
            dice,
            &mut stop_once_proved,
        );
        tried += 1;
        match PROVED.is_raised() {
            true => proved += 1,
            false => println!("not proved: position {tried}"),
        }
    }
    println!("{proved} of {tried} proved, in {:.1?}", start.elapsed());
    Ok(())
}

fn time_moves() -> Fallible<()> {
    println!("| board | win | seats | marks | limit | moves | longest | allowed | |");
    println!("|---|---|---|---|---|---|---|---|---|");
    let standard = GAMES.map(|(size, win, seats, marks)| ("standard", size, win, seats, marks));
    for (variant, size, win, seats, marks) in standard.into_iter().chain(VARIANT_GAMES) {
        let rules = Rules::new(size.parse()?, win.parse()?)?.with_seats(seats)?;
        let rules = rules.with_variant(variant.parse::<Known>()?.variant())?;
        let board = scattered(rules, marks)?;
        for (limit, moves) in LIMITS {
            let times = move_times(board.clone(), Duration::from_millis(limit), moves)?;
            let longest = times.iter().max().map_or(0, Duration::as_millis);
            let allowed = limit + (limit / 10).max(20);
            let verdict = if longest <= allowed.into() {
                "ok"
            } else {
                "LATE"
            };
            println!(
                "| {variant} {size} | {win} | {seats} | {marks} | {limit} ms | {} | {longest} ms | {allowed} ms | {verdict} |",
                times.len()
            );
        }
    }

    let (small, large) = (speed(15)?, speed(150)?);
    println!("\n15x15: {small:.0} positions a second");
    println!(
        "150x150: {large:.0} positions a second, {:.2} of that",
        large / small
    );

    // Long enough for the table to reach its full size.
    move_times(opening(256, OPENINGS[0])?, Duration::from_secs(10), 1)?;
    let peak = peak_memory().unwrap_or_else(|| "not known on this system".into());
    println!("peak memory: {peak}");
    Ok(())
}

/// A board with `marks` on random squares, on which nobody has won.
fn scattered(rules: Rules, marks: usize) -> Fallible<Board> {
    let mut places = Board::new(rules).legal_moves();
    places.shuffle(&mut Dice::seed_from_u64(1));
    let mut board = Board::new(rules);
    for place in places {
        if board.moves().len() < marks {
            board.play(place)?;
        }
        if board.outcome().is_some() {
            board.take_back();
        }
    }
    Ok(board)
}

/// How long each of up to `moves` takes when one expert plays every seat, with a table that grows.
fn move_times(mut board: Board, limit: Duration, moves: usize) -> Fallible<Vec<Duration>> {
    let dice = &mut Dice::seed_from_u64(1);
    let (mut adviser, mut times) = (Adviser::default(), Vec::new());
    while times.len() < moves {
        let start = Instant::now();
        let Some(advice) = adviser.advise(&board, Limits::time(limit), dice) else {
            break;
        };
        times.push(start.elapsed());
        board.play(advice.best)?;
    }
    Ok(times)
}

/// `moves` in the middle of a square board for five in a row.
fn opening(side: usize, moves: &str) -> Fallible<Board> {
    let mut board = Board::new(Rules::usual(side.to_string().parse()?));
    let margin = (side - 15) / 2;
    for name in moves.split(' ') {
        let place: Place = name.parse()?;
        board.play(Place::new(place.x + margin, place.y + margin))?;
    }
    Ok(board)
}

/// Positions a second, with the time to set up each search included.
fn speed(side: usize) -> Fallible<f64> {
    let mut time = Duration::ZERO;
    for moves in OPENINGS {
        let board = opening(side, moves)?;
        let start = Instant::now();
        let advice = advise(&board, Limits::nodes(NODES), &mut Dice::seed_from_u64(1));
        time += start.elapsed();
        if advice.is_none_or(|advice| advice.value.is_some()) {
            return Err(format!("{moves} is decided, so its search stops early").into());
        }
    }
    Ok(NODES as f64 * OPENINGS.len() as f64 / time.as_secs_f64())
}

/// The most that this process has held, as Linux reports it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MiB", kibibytes / 1024))
}
