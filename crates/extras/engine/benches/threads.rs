//! Proves hard empty boards on one thread and on two, and gives the ratio of the times.
//!
//! ```text
//! cargo bench --bench threads                          the usual boards
//! cargo bench --bench threads -- standard,8x8,5 ...    any others
//! ```

use std::error::Error;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use board::{Board, Rules};
use engine::{Limits, Value, prove};
use variants::Known;

/// Variant, size and number in a row.
const USUAL: [&str; 4] = [
    "standard,8x7,5",
    "standard,8x4,4",
    "standard,10x4,4",
    "gravity,8x5,4",
];

const TIME_LIMIT: Duration = Duration::from_secs(900);

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    // Cargo adds `--bench`.
    let mut games: Vec<String> = std::env::args().skip(1).collect();
    games.retain(|it| !it.starts_with("--"));
    if games.is_empty() {
        games = USUAL.map(str::to_owned).into();
    }
    let mut totals = [Duration::ZERO; 2];
    for game in &games {
        let board = board(game)?;
        let [(value, one), (same, two)] = [timed_proof(&board, 1)?, timed_proof(&board, 2)?];
        assert_eq!(value, same, "{game}");
        report(&format!("{game} {value:?}"), [one, two]);
        totals = [totals[0] + one, totals[1] + two];
    }
    report("together", totals);
    Ok(())
}

fn report(what: &str, [one, two]: [Duration; 2]) {
    let ratio = one.div_duration_f64(two);
    println!("{what:22} one {one:>8.2?}   two {two:>8.2?}   {ratio:.2} times as fast");
}

fn timed_proof(board: &Board, threads: usize) -> Fallible<(Value, Duration)> {
    let limits = Limits::time(TIME_LIMIT).with_threads(NonZeroUsize::try_from(threads)?);
    let began = Instant::now();
    let value = prove(board, limits.without_book()).ok_or("no proof in time")?;
    Ok((value, began.elapsed()))
}

fn board(game: &str) -> Fallible<Board> {
    let [variant, size, win] = game.split(',').collect::<Vec<_>>()[..] else {
        return Err("a board is like gravity,8x5,4".into());
    };
    let rules = Rules::new(size.parse()?, win.parse()?)?;
    Ok(Board::new(
        rules.with_variant(variant.parse::<Known>()?.variant())?,
    ))
}
