//! Makes the engine's network, starting from the games of a weaker one.
//!
//! A round plays two kinds of game. Quick ones give many positions for their time, which
//! is what rare views need. Deep ones find the defences that a quick search misses, and
//! so tell an attack that wins from one that only looks strong.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use engine::tuning::{Network, Tuning};

use super::dataset::Dataset;
use super::{NETWORK, QUICK_EPOCHS, self_play, write};
use crate::openings;

/// The games of one kind in a round.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    pub name: &'static str,
    pub games: usize,
    /// How many positions are searched for each move.
    pub nodes: u64,
    /// The number of its first game, which keeps its dice apart from the other kind's.
    pub first: usize,
}

pub const ROUND: [Batch; 2] = [
    Batch {
        name: "quick",
        games: 24_000,
        nodes: 1_000,
        first: 200_000,
    },
    Batch {
        name: "deep",
        games: 8_000,
        nodes: 10_000,
        first: 0,
    },
];

/// How often the last fit goes over its samples.
const LAST_EPOCHS: usize = 8;

/// Plays so many `rounds`, and leaves their games in `folder` with the network that they
/// taught. `start` plays the first round. A batch of this `seed` that is there already is
/// not played again.
pub fn deepen(
    start: &Network,
    folder: &Path,
    batches: &[Batch],
    rounds: usize,
    seed: u32,
) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let mut dataset = Dataset::default();
    for round in 0..rounds {
        let path_of = |batch: &Batch| folder.join(batch.file_name(round, seed));
        let missing: Vec<&Batch> = batches.iter().filter(|it| !path_of(it).exists()).collect();
        let learned = (round > 0 && !missing.is_empty())
            .then(|| dataset.train(QUICK_EPOCHS, seed).into_network())
            .transpose()?;
        for batch in missing {
            let games = batch.play(round, learned.as_ref().unwrap_or(start), seed)?;
            write(&path_of(batch), games.as_bytes())?;
        }
        for batch in batches {
            dataset.add_file(&path_of(batch))?;
        }
    }
    let network = dataset.train(LAST_EPOCHS, seed);
    write(&folder.join(NETWORK), &network.into_file())
}

impl Batch {
    fn file_name(&self, round: usize, seed: u32) -> String {
        format!("seed-{seed}-round-{}-{}.txt", round + 1, self.name)
    }

    /// Its games in one `round`, as text.
    fn play(&self, round: usize, network: &Network, seed: u32) -> Result<String> {
        let tuning = Tuning {
            network: Some(network),
            ..Tuning::default()
        };
        let first = self.first + round * self.games;
        let numbers = first..first + self.games;
        let games = self_play::series(tuning, self.nodes, openings::of_both_kinds, numbers, seed)?;
        Ok(games.iter().map(|game| format!("{game}\n")).collect())
    }
}
