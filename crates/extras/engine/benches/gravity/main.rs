//! Measures the search for gravity, on one thread.
//!
//! ```text
//! cargo bench --bench gravity                   proves empty boards
//! cargo bench --bench gravity -- FILE           proves 7x6 positions of known score
//! cargo bench --bench gravity -- games N NODES  plays N games as the first player
//! ```
//!
//! A line of `FILE` is a set's name, the moves with one column a digit, and a
//! score that is positive if the side to move wins. No proof uses the book.

mod games;

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use board::{Board, Rules};
use engine::{Limits, Value, prove};
use variants::{GravityBoard, Known};

/// Each has four in a row.
const EMPTY_BOARDS: [&str; 8] = ["5x5", "6x5", "7x5", "8x4", "6x6", "8x5", "6x7", "7x6"];

/// The most that a proof gets.
const TIME_LIMIT: Duration = Duration::from_secs(600);

/// From this many marks on, a proof should come within the default second.
const MIDDLE_GAME: usize = 14;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    // Cargo adds `--bench`.
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with("--"))
        .collect();
    match arguments.as_slice() {
        [] => empty_boards(),
        [file] => known_positions(&std::fs::read_to_string(file)?),
        [word, count, nodes] if word == "games" => games::play(count.parse()?, nodes.parse()?),
        _ => Err("give nothing, a file of positions, or games N NODES".into()),
    }
}

fn connect_four() -> Fallible<Board> {
    Ok(Board::new(Known::Gravity.usual_rules()))
}

fn timed_proof(board: &Board) -> (Option<Value>, Duration) {
    let start = Instant::now();
    (
        prove(board, Limits::time(TIME_LIMIT).without_book()),
        start.elapsed(),
    )
}

fn empty_boards() -> Fallible<()> {
    for size in EMPTY_BOARDS {
        let rules =
            Rules::new(size.parse()?, "4".parse()?)?.with_variant(Known::Gravity.variant())?;
        let (value, time) = timed_proof(&Board::new(rules));
        println!("{size}: {value:?} in {time:.2?}");
    }
    Ok(())
}

fn board_after(moves: &str) -> Fallible<Board> {
    let mut board = connect_four()?;
    for digit in moves.chars() {
        let column = "1234567".find(digit).ok_or("a column is 1 to 7")?;
        board.play(board.landing_place(column).ok_or("a column overflows")?)?;
    }
    Ok(board)
}

fn known_positions(text: &str) -> Fallible<()> {
    let mut sets: BTreeMap<&str, Vec<Duration>> = BTreeMap::new();
    let mut middle_games = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with("set\t")) {
        let [set, moves, score] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("not a set, moves and a score: {line}").into());
        };
        let known = match score.parse::<i32>()? {
            1.. => Value::Win,
            0 => Value::Draw,
            _ => Value::Loss,
        };
        let (value, time) = timed_proof(&board_after(moves)?);
        if value != Some(known) {
            return Err(format!("{moves} is a {known:?}, but the search says {value:?}").into());
        }
        sets.entry(set).or_default().push(time);
        if moves.len() >= MIDDLE_GAME {
            middle_games.push(time);
        }
    }
    println!("Every value agrees.");
    for (set, times) in &sets {
        report(set, times);
    }
    report(&format!("{MIDDLE_GAME} marks or more"), &middle_games);
    Ok(())
}

fn report(name: &str, times: &[Duration]) {
    let Some(longest) = times.iter().max() else {
        return;
    };
    let total: Duration = times.iter().sum();
    let quick = times.iter().filter(|time| time.as_secs() < 1).count();
    let count = times.len();
    println!("{name}: {count} in {total:.2?}, {quick} within a second, the longest {longest:.2?}");
}
