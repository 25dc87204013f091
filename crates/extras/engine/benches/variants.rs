//! Times the proofs of positions under gravity, misère and vanishing.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use board::{Board, Rules};
use engine::{Limits, Value, prove};
use variants::Known;

const SOLVED: &str = include_str!("../tests/solver/variant-positions.tsv");

/// Variant, size and win rule.
const EMPTY_BOARDS: [[&str; 3]; 7] = [
    ["misere", "3x3", "3"],
    ["misere", "4x4", "3"],
    ["misere", "4x4", "4"],
    ["vanishing", "3x3", "3"],
    ["vanishing", "4x4", "3"],
    ["vanishing", "5x2", "4"],
    ["vanishing", "4x3", "4"],
];

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let mut longest: BTreeMap<String, Duration> = BTreeMap::new();
    for row in SOLVED.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let (value, time) = timed(&fields, fields[3])?;
        if value
            .map(|value| format!("{value:?}").to_lowercase())
            .as_deref()
            != Some(fields[4])
        {
            println!("{value:?} for {row}");
        }
        let slot = longest.entry(fields[..3].join(" ")).or_default();
        *slot = time.max(*slot);
    }
    for (game, time) in longest {
        println!("{game}: the slowest solved position took {time:.1?}");
    }
    for game in EMPTY_BOARDS {
        let (value, time) = timed(&game, "")?;
        println!(
            "{}: the empty board is {value:?} in {time:.1?}",
            game.join(" ")
        );
    }
    Ok(())
}

fn timed(game: &[&str], moves: &str) -> Fallible<(Option<Value>, Duration)> {
    let rules = Rules::new(game[1].parse()?, game[2].parse()?)?;
    let mut board = Board::new(rules.with_variant(game[0].parse::<Known>()?.variant())?);
    for name in moves.split_whitespace() {
        board.play(name.parse()?)?;
    }
    let start = Instant::now();
    let value = prove(&board, Limits::time(Duration::from_secs(10)));
    Ok((value, start.elapsed()))
}
