//! Learns in rounds: a network plays itself, and is then trained on its recent games.
//! At the end it is fitted again to most of them, with more care.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use engine::{Dice, Limits};
use rayon::prelude::*;

use super::Model;
use super::trainee::Trainee;
use crate::openings::dice_for;

/// A random network is not worth much search, so that grows over this many rounds.
const FIRST_ROUNDS: u64 = 15;
/// A round trains on this many samples for each new one.
const REUSE: usize = 4;
/// They are drawn from this share of all the rounds so far: the latest.
const RECENT: f64 = 0.5;
/// The rate starts at the first, and has halved after the second number of rounds.
const RATE: (f32, f32) = (0.002, 30.0);
/// The last fit is not shown this share of the rounds: the earliest, and worst played.
const UNFITTED: f64 = 0.15;

/// How much to play and to train.
#[derive(Clone, Debug, clap::Args)]
pub struct Schedule {
    /// Where the games and weights.bin go. Games that are there are not played again.
    pub folder: PathBuf,
    /// The network to start from, in place of a random one.
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// How many rounds of playing and training there are.
    #[arg(long)]
    pub rounds: usize,
    /// How many games each has.
    #[arg(long, default_value_t = 4000)]
    pub games: usize,
    /// The most positions to search for each move.
    #[arg(long)]
    pub nodes: u64,
    /// How many times the last fit goes over the games.
    #[arg(long, default_value_t = 4)]
    pub passes: usize,
}

/// Plays the `schedule`, and leaves the network that its games taught in its folder.
pub fn learn<M: Model>(schedule: &Schedule, seed: u32) -> Result<()> {
    let folder = &schedule.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let files: Vec<PathBuf> = (0..schedule.rounds)
        .map(|round| folder.join(format!("games-{round}.txt")))
        .collect();
    if !files.iter().all(|file| file.exists()) {
        play_rounds::<M>(&files, schedule, seed)?;
    }
    let late = files[(UNFITTED * files.len() as f64) as usize..].iter();
    let rounds: Vec<_> = late
        .map(|file| read_samples::<M>(file))
        .collect::<Result<_>>()?;
    let dice = &mut dice_for(!seed, 1);
    let model = start::<M>(schedule, dice)?.fit(&rounds, schedule.passes, dice);
    let error = rounds.last().map_or(0.0, |last| error(&model, last));
    println!("fitted, with an error of {error:.4} in the last round");
    write(&folder.join("weights.bin"), &model.to_file())
}

fn start<M: Model>(schedule: &Schedule, dice: &mut Dice) -> Result<Trainee<M>> {
    let Some(path) = &schedule.from else {
        return Ok(Trainee::new(M::random(dice)));
    };
    let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let wrong = || format!("{} is not the size of this game's network", path.display());
    Ok(Trainee::new(M::from_file(&file).with_context(wrong)?))
}

/// Leaves the games of each round in its file. The network that plays them is trained
/// a little after each.
fn play_rounds<M: Model>(files: &[PathBuf], schedule: &Schedule, seed: u32) -> Result<()> {
    let dice = &mut dice_for(!seed, 0);
    let (mut trainee, mut rounds) = (start::<M>(schedule, dice)?, Vec::new());
    for (round, file) in files.iter().enumerate() {
        if !file.exists() {
            let growing = schedule.nodes * (round as u64 + 1) / FIRST_ROUNDS;
            let nodes = if schedule.from.is_some() {
                schedule.nodes
            } else {
                growing.min(schedule.nodes)
            };
            let numbers = round * schedule.games..(round + 1) * schedule.games;
            let games = M::play(&trainee.mean.to_file(), numbers, Limits::nodes(nodes), seed)?;
            let lines: String = games.iter().map(|game| format!("{game}\n")).collect();
            write(file, lines.as_bytes())?;
        }
        let samples = read_samples::<M>(file)?;
        let (count, error) = (samples.len(), error(&trainee.mean, &samples));
        println!("round {round}: {count} positions, with an error of {error:.4}");
        rounds.push(samples);
        let stale = ((1.0 - RECENT) * rounds.len() as f64) as usize;
        rounds[..stale].fill_with(Vec::new);
        for _ in 0..(REUSE * count).div_ceil(M::BATCH) {
            let rate = RATE.0 / (1.0 + round as f32 / RATE.1);
            trainee.step(&rounds[stale..], rate, dice);
        }
    }
    Ok(())
}

fn read_samples<M: Model>(file: &Path) -> Result<Vec<M::Sample>> {
    let text = crate::text::read(file)?;
    let lines = Vec::from_iter(
        (1..)
            .zip(text.lines())
            .filter(|(_, it)| !it.trim().is_empty()),
    );
    let of_line = |&(number, line): &(usize, &str)| {
        let samples = line.parse().and_then(|record| M::samples(&record));
        samples.with_context(|| format!("line {number} of {}", file.display()))
    };
    let games: Vec<_> = lines.par_iter().map(of_line).collect::<Result<_>>()?;
    Ok(games.into_iter().flatten().collect())
}

/// The root mean square of how far `model` is from some of the targets.
fn error<M: Model>(model: &M, samples: &[M::Sample]) -> f32 {
    let some = samples.iter().step_by(7);
    let squares = some.clone().map(|it| model.error(it).powi(2));
    (squares.sum::<f32>() / some.len().max(1) as f32).sqrt()
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
