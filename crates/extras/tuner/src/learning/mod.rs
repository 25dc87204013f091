//! Learns the judges' numbers from nothing but the search's own games.
//!
//! A search judges better than the network that it asks. So a network that is
//! fitted to the search's opinions is a better one, and makes a better search.
//! Each round plays some games, and fits a new network to all the games so far.
//!
//! | file | what it knows |
//! |---|---|
//! | `self_play`, `record` | A game, and its line in `games.txt` |
//! | `sample`, `dataset` | What one position teaches, and all the games |
//! | `model`, `training` | The network, and how it is fitted |
//! | `ratings` | The same for the ratings, and the games that they learn from |
//! | `adam` | The step that both fits take |
//! | this one | The rounds that make a first network, from nothing |
//! | `deepening` | The rounds that make the engine's, from that |

pub mod adam;
mod dataset;
pub mod deepening;
mod model;
pub mod ratings;
mod record;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;
mod training;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use engine::tuning::Tuning;

use self::dataset::Dataset;
use crate::openings::{self, dice_for};

const GAMES: &str = "games.txt";
const NETWORK: &str = "weights.bin";
const RATINGS: &str = "ratings.txt";

/// A round doubles the games, within these bounds on how many it adds.
const ROUND: (usize, usize) = (250, 8000);
/// How often a fit goes over its samples between rounds, and in the end.
const QUICK_EPOCHS: usize = 4;
const LAST_EPOCHS: usize = 10;

/// Plays `games` games in rounds, and leaves them in `folder` with what they taught.
pub fn learn(folder: &Path, games: usize, nodes: u64, seed: u32) -> Result<()> {
    let path = folder.join(GAMES);
    let created = fs::create_dir_all(folder).and_then(|()| File::create_new(&path));
    let mut file = created.with_context(|| format!("cannot start {}", path.display()))?;
    let mut dataset = Dataset::default();
    while dataset.games() < games {
        let network = dataset.train(QUICK_EPOCHS, seed).into_network()?;
        let tuning = Tuning {
            network: Some(&network),
            ..Tuning::default()
        };
        let first = dataset.games();
        let numbers = first..games.min(first + first.clamp(ROUND.0, ROUND.1));
        for record in self_play::series(tuning, nodes, openings::for_tuning, numbers, seed)? {
            file.write_all(format!("{record}\n").as_bytes())?;
            dataset.add(&record)?;
        }
    }
    write_learned(&dataset, folder, seed)
}

/// Does the last step of [`learn`] again, on the games that it left.
pub fn fit(folder: &Path, seed: u32) -> Result<()> {
    let mut dataset = Dataset::default();
    dataset.add_file(&folder.join(GAMES))?;
    write_learned(&dataset, folder, seed)
}

fn write_learned(dataset: &Dataset, folder: &Path, seed: u32) -> Result<()> {
    let samples = dataset.samples();
    ensure!(!samples.is_empty(), "no move of these games was searched");
    let network = dataset.train(LAST_EPOCHS, seed);
    write(&folder.join(NETWORK), &network.into_file())?;
    let ratings = ratings::fit(samples, &mut dice_for(seed, dataset.games()));
    write(&folder.join(RATINGS), ratings.to_string().as_bytes())
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
