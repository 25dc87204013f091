//! A match between two searches with different numbers, as a tournament of two.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use board::Board;
use player::{Budget, Computer, Strategy};
use tournament::{Entrant, Openings, Plan, Results, Source};

/// Plays each of `openings` from both sides, `jobs` games at once, and hands `read` the results.
pub fn play<S: Strategy + Clone + Send + Sync, T>(
    searches: [S; 2],
    openings: &[Board],
    seed: u64,
    jobs: NonZeroUsize,
    read: impl FnOnce(&Results) -> T,
) -> Result<T> {
    let entrant = |(search, name): (S, &str)| {
        let source = Source::Player(Arc::new(move || {
            Box::new(Computer::with_strategy(Box::new(search.clone())))
        }));
        Ok(Entrant {
            name: name.parse()?,
            source,
        })
    };
    let plan = Plan {
        rules: openings
            .first()
            .context("there are no games to play")?
            .rules(),
        entrants: searches
            .into_iter()
            .zip(["first", "second"])
            .map(entrant)
            .collect::<Result<_>>()?,
        rounds: 2 * openings.len(),
        openings: Openings::Listed(openings.iter().map(|it| it.moves().to_vec()).collect()),
        has_swap2: false,
        // Each search has its own limit.
        budget: Budget::Nodes(0),
        program_time: Duration::ZERO,
        seed,
    };
    Ok(read(&tournament::run(&plan, None, jobs, &mut |_| {})?))
}

/// The first search's share of the points from `openings`, from 0 to 1.
pub fn score<S: Strategy + Clone + Send + Sync>(
    searches: [S; 2],
    openings: &[Board],
    seed: u64,
) -> Result<f64> {
    play(searches, openings, seed, NonZeroUsize::MIN, |results| {
        let points = results
            .games
            .iter()
            .map(|it| it.winner.map_or(0.5, |winner| 1.0 - winner as f64));
        points.sum::<f64>() / results.games.len() as f64
    })
}

/// Reads `100ms`, or a number of positions.
pub fn budget(text: &str) -> Result<Budget> {
    let budget = match text.strip_suffix("ms") {
        Some(millis) => millis.parse().map(Duration::from_millis).map(Budget::Time),
        None => text.parse().map(Budget::Nodes),
    };
    budget.with_context(|| format!("{text:?} is not a limit such as 100ms, or 20000 positions"))
}
