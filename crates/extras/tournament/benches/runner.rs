//! The runner's own cost, what a second job gains, and how it grows with the games.
//!
//! `cargo bench -p tictactoe-tournament`

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use board::Rules;
use player::Budget;
use tournament::{Entrant, Folder, Openings, Plan};
use variants::Known;

/// A program that does next to nothing: it takes the first move on offer.
const QUICK: &str = "quick=sh -c 'while read last; do read count; read first; while [ $((count -= 1)) -gt 0 ]; do read other; done; echo $first; done'";

/// Plays `games` and keeps them. Returns the time, and how many moves they had.
fn timed(entries: [&str; 2], rules: Rules, games: usize, jobs: usize) -> (Duration, u32) {
    let plan = Plan {
        rules,
        entrants: Entrant::read_all(&entries.map(str::to_owned)).unwrap(),
        rounds: games,
        openings: Openings::None,
        has_swap2: false,
        budget: Budget::Nodes(1),
        program_time: Duration::from_secs(10),
        seed: 1,
    };
    let (began, out) = (Instant::now(), tempfile::tempdir().unwrap());
    let folder = Folder::open(out.path(), &plan).unwrap();
    let results = tournament::run(
        &plan,
        Some(&folder),
        NonZeroUsize::new(jobs).unwrap(),
        &mut |_| {},
    )
    .unwrap();
    assert!(results.standings().iter().all(|it| it.record.forfeits == 0));
    (
        began.elapsed(),
        results.games.iter().map(|it| it.moves.len() as u32).sum(),
    )
}

/// The most memory that this process has held, in KiB, where the system tells.
fn peak() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .split("VmHWM:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

fn main() {
    let before = peak();
    for games in [1_000, 10_000] {
        let (time, moves) = timed(["1", "1"], Rules::default(), games, 1);
        let grown = peak()
            .zip(before)
            .map_or("?".to_owned(), |(now, before)| (now - before).to_string());
        println!(
            "{games} games at random: {time:.2?}, {:.0?} a move, {grown} KiB more",
            time / moves
        );
    }
    let (time, moves) = timed([QUICK, "1"], Rules::default(), 1_000, 1);
    println!(
        "against a shell script, with its starting and its own time: {:.0?} a move",
        time / moves
    );

    let [one, two] =
        [1, 2].map(|jobs| timed(["8", "9"], Known::Gravity.usual_rules(), 200, jobs).0);
    println!(
        "levels 8 and 9 under gravity: {one:.2?} on one job, and {:.2} times as fast on two",
        one.div_duration_f64(two)
    );
}
