//! Learns a network from nothing, in rounds: it plays itself, and is then trained on
//! its recent games. At the end a new network is fitted to most of them, with more care.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use engine::tuning::ultimate::{self, AlphaBeta, Knobs, Network};
use engine::{Dice, Limits};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;
use variants::Known;

use super::MEMORY;
use super::model::Model;
use super::record::{Record, Sample, Turn, share, start};
use crate::learning::adam::Adam;
use crate::openings::dice_for;

/// One search plays this many games, so that it has most of its rows at hand.
const GAMES_PER_SEARCH: usize = 500;
/// One game in this many is played without the majority rule.
const PLAIN_EVERY: usize = 8;
/// A game begins with up to this many random moves. After those, this share are random,
/// since a search has to rate the positions after bad moves too.
const MAX_OPENING: usize = 8;
const RANDOM_SHARE: f64 = 0.06;
/// The positions searched for each move grow by this many in each round, up to the limit.
const NODES_PER_ROUND: u64 = 8;

const BATCH: usize = 2048;
/// A round trains on this many samples for each new one.
const REUSE: usize = 4;
/// They are drawn from this share of all the rounds so far: the latest.
const RECENT: f64 = 0.5;
/// The rate starts at the first, and has halved after the second number of rounds.
const RATE: (f32, f32) = (0.002, 30.0);
const DECAY: f32 = 0.02;
/// The network that plays is a running mean, which each batch moves this far.
const SMOOTHING: f32 = 0.004;
/// The last network is not shown this share of the rounds: the earliest, and worst played.
const UNFITTED: f64 = 0.15;
/// Its rate falls in a straight line from this to nothing.
const FITTING_RATE: f32 = 0.004;

/// How much to play and to train.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Schedule {
    /// How many rounds of playing and training there are.
    #[arg(long, default_value_t = 60)]
    pub rounds: usize,
    /// How many games each has.
    #[arg(long, default_value_t = 4000)]
    pub games: usize,
    /// The most positions to search for each move.
    #[arg(long, default_value_t = 120)]
    pub nodes: u64,
    /// How many times the last network goes over the games.
    #[arg(long, default_value_t = 4)]
    pub passes: usize,
}

/// A model that is being trained.
struct Trainee {
    model: Model,
    mean: Model,
    slopes: Model,
    adam: Adam,
}

impl Trainee {
    fn new(dice: &mut Dice) -> Trainee {
        let model = Model::random(dice);
        Trainee {
            mean: model.clone(),
            model,
            slopes: Model::zero(),
            adam: Adam::default(),
        }
    }

    /// Takes one step, on samples drawn from `rounds`.
    fn step(&mut self, rounds: &[Vec<Sample>], rate: f32, dice: &mut Dice) {
        let draw = |_| rounds.choose(dice)?.choose(dice).copied();
        let batch: Vec<Sample> = (0..BATCH).filter_map(draw).collect();
        for sample in &batch {
            self.model.backward(sample, &mut self.slopes);
        }
        self.adam
            .step(self.model.weights(), self.slopes.weights(), rate, DECAY);
        self.model.clip();
        self.mean.approach(&self.model, SMOOTHING);
    }
}

/// Plays the `schedule`, fits a network to its games, and leaves that in `folder` as
/// `weights.bin`. The games of each round are kept there too, and are not played again
/// if they are found, so a run can be taken up.
pub fn learn(folder: &Path, schedule: Schedule, seed: u32) -> Result<()> {
    fs::create_dir_all(folder)?;
    let files: Vec<PathBuf> = (0..schedule.rounds)
        .map(|round| folder.join(format!("games-{round}.bin")))
        .collect();
    if !files.iter().all(|file| file.exists()) {
        play_rounds(&files, schedule, seed)?;
    }
    let late = &files[(UNFITTED * files.len() as f64) as usize..];
    let rounds: Vec<Vec<Sample>> = late
        .iter()
        .map(|file| read_samples(file))
        .collect::<Result<_>>()?;
    let model = fit(&rounds, schedule.passes, &mut dice_for(!seed, 1));
    Ok(fs::write(folder.join("weights.bin"), model.to_bytes())?)
}

/// Leaves the games of each round in its file. The network that plays them is trained
/// a little after each.
fn play_rounds(files: &[PathBuf], schedule: Schedule, seed: u32) -> Result<()> {
    let dice = &mut dice_for(!seed, 0);
    let (mut trainee, mut rounds) = (Trainee::new(dice), Vec::new());
    for (round, file) in files.iter().enumerate() {
        if !file.exists() {
            let network = Network::from_bytes(&trainee.mean.to_bytes()).context("a bad network")?;
            fs::write(file, play_round(&network, schedule, round, seed)?)?;
        }
        let samples = read_samples(file)?;
        let (count, error) = (samples.len(), error(&trainee.mean, &samples));
        println!("round {round}: {count} positions, with an error of {error:.4}");
        rounds.push(samples);
        let stale = ((1.0 - RECENT) * rounds.len() as f64) as usize;
        rounds[..stale].fill(Vec::new());
        for _ in 0..(REUSE * count).div_ceil(BATCH) {
            trainee.step(
                &rounds[stale..],
                RATE.0 / (1.0 + round as f32 / RATE.1),
                dice,
            );
        }
    }
    Ok(())
}

/// A new model, trained on so many times as many samples as `rounds` have.
fn fit(rounds: &[Vec<Sample>], passes: usize, dice: &mut Dice) -> Model {
    let count: usize = rounds.iter().map(Vec::len).sum();
    let (mut trainee, steps) = (Trainee::new(dice), (passes * count).div_ceil(BATCH));
    for left in (1..=steps).rev() {
        trainee.step(rounds, FITTING_RATE * left as f32 / steps as f32, dice);
    }
    let error = rounds
        .last()
        .map_or(0.0, |last| error(&trainee.model, last));
    println!("fitted to {count} positions, with an error of {error:.4} in the last round");
    trainee.model
}

fn read_samples(file: &Path) -> Result<Vec<Sample>> {
    let name = || format!("cannot read {}", file.display());
    let (bytes, mut samples) = (fs::read(file).with_context(name)?, Vec::new());
    let mut rest = bytes.as_slice();
    while !rest.is_empty() {
        let record = Record::read(&mut rest).with_context(name)?;
        samples.extend(record.samples(start(record.variant)?).with_context(name)?);
    }
    Ok(samples)
}

/// The root mean square of how far `model` is from some of the targets.
fn error(model: &Model, samples: &[Sample]) -> f32 {
    let some = samples.iter().step_by(7);
    let squares = some
        .clone()
        .map(|it| (share(model.lead(&it.position)) - it.target).powi(2));
    (squares.sum::<f32>() / some.len().max(1) as f32).sqrt()
}

fn play_round(network: &Network, schedule: Schedule, round: usize, seed: u32) -> Result<Vec<u8>> {
    let limits = Limits::nodes(schedule.nodes.min(NODES_PER_ROUND * (round as u64 + 1)));
    let games: Vec<usize> = (round * schedule.games..(round + 1) * schedule.games).collect();
    let play_some = |games: &[usize]| {
        let (mut search, mut bytes) = (AlphaBeta::new(network, Knobs::TUNED, MEMORY), Vec::new());
        for &game in games {
            let variant = match game % PLAIN_EVERY {
                0 => Known::Ultimate,
                _ => Known::UltimateMajority,
            };
            play(&mut search, variant, limits, &mut dice_for(seed, game))?.write(&mut bytes);
        }
        Ok(bytes)
    };
    let files: Vec<Vec<u8>> = games
        .par_chunks(GAMES_PER_SEARCH)
        .map(play_some)
        .collect::<Result<_>>()?;
    Ok(files.concat())
}

fn play(search: &mut AlphaBeta, variant: Known, limits: Limits, dice: &mut Dice) -> Result<Record> {
    let (mut position, mut turns) = (start(variant)?, Vec::new());
    let opening = dice.random_range(0..=MAX_OPENING);
    while let Some(opinion) = ultimate::opinion(search, &position, limits, dice) {
        let wanders = turns.len() < opening || dice.random_bool(RANDOM_SHARE);
        let made = wanders
            .then(|| position.moves().choose(dice))
            .flatten()
            .unwrap_or(opinion.best);
        turns.push(Turn {
            made,
            points: opinion.score.points() as i16,
            is_random: made != opinion.best,
        });
        position = position.after(made);
    }
    Ok(Record { variant, turns })
}
