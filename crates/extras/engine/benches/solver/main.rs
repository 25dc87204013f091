//! Times the solver on empty boards, beside the `minimax` crate, on one thread.
//!
//! ```text
//! cargo bench --bench solver                  the published boards, and the ratios
//! cargo bench --bench solver -- 8,8,5 900     one board, for at most 900 seconds
//! ```

mod peer;

use std::error::Error;
use std::time::{Duration, Instant};

use board::{Board, Rules};
use engine::{Limits, Value, prove};

/// Width, height and number in a row.
const PUBLISHED: [&str; 15] = [
    "3,3,3", "4,3,3", "4,4,4", "5,4,4", "6,4,4", "7,4,4", "8,4,4", "9,4,4", "5,5,4", "6,5,4",
    "6,6,4", "5,5,5", "6,6,5", "7,7,5", "8,7,5",
];

/// The most that a board gets, unless the command line says otherwise.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// A short solve of ours is repeated for this long, and the median counts.
const SAMPLING: Duration = Duration::from_millis(200);

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    // Cargo adds `--bench`.
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with("--"))
        .collect();
    match arguments.as_slice() {
        [] => compare(),
        [game] => report(game, TIME_LIMIT),
        [game, seconds] => report(game, Duration::try_from_secs_f64(seconds.parse()?)?),
        _ => Err("give a board and a time limit, like 8,8,5 900".into()),
    }
}

fn compare() -> Fallible<()> {
    for game in PUBLISHED {
        report(game, TIME_LIMIT)?;
    }
    println!();
    let peer_on_five = race("5,5,4")?;
    race("6,5,4")?;
    let (_, ours) = solve("7,7,5", TIME_LIMIT)?;
    println!(
        "the peer's 5,5,4 takes {:.0} times our 7,7,5",
        peer_on_five.div_duration_f64(ours)
    );
    Ok(())
}

fn report(game: &str, limit: Duration) -> Fallible<()> {
    let (value, time) = solve(game, limit)?;
    let verdict = value.map_or("unknown".to_owned(), |value| format!("{value:?}"));
    println!("{game:8} {verdict:8} {time:>10.2?}");
    Ok(())
}

/// Solves `game` both ways, and returns the peer's time.
fn race(game: &str) -> Fallible<Duration> {
    let rules = rules(game)?;
    let (value, ours) = solve(game, TIME_LIMIT)?;
    let (peer_value, theirs) = peer::solve(rules);
    if value != Some(peer_value) {
        return Err(format!("{game} is {value:?} for us, but {peer_value:?} for the peer").into());
    }
    let ratio = theirs.div_duration_f64(ours);
    println!("{game:8} ours {ours:>10.2?}   peer {theirs:>10.2?}   {ratio:.0} times");
    Ok(theirs)
}

fn solve(game: &str, limit: Duration) -> Fallible<(Option<Value>, Duration)> {
    let board = Board::new(rules(game)?);
    let mut times = Vec::new();
    let sampling = Instant::now();
    loop {
        let started = Instant::now();
        let value = prove(&board, Limits::time(limit));
        times.push(started.elapsed());
        if sampling.elapsed() >= SAMPLING {
            times.sort_unstable();
            return Ok((value, times[times.len() / 2]));
        }
    }
}

fn rules(game: &str) -> Fallible<Rules> {
    let (size, win) = game
        .rsplit_once(',')
        .ok_or("a board is width,height,k, like 5,5,4")?;
    Ok(Rules::new(size.replace(',', "x").parse()?, win.parse()?)?)
}
