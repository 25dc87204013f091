//! The samples of many games, and the network that they make.

use std::path::Path;

use anyhow::{Context, Result};

use super::model::Model;
use super::record::Record;
use super::sample::{Sample, samples_of};
use super::training;
use crate::openings::dice_for;

/// One game in this many is kept back, to measure the fit on.
const KEPT_BACK: usize = 32;
/// One part in this many of the samples, the oldest and worst, is left out.
const STALE_PARTS: usize = 8;

/// The samples of all the games so far, oldest first.
#[derive(Default)]
pub struct Dataset {
    games: usize,
    to_learn: Vec<Sample>,
    kept_back: Vec<Sample>,
}

impl Dataset {
    /// Takes in a file of games.
    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        for (number, line) in (1..).zip(crate::text::read(path)?.lines()) {
            if !line.trim().is_empty() {
                let added = line.parse().and_then(|record| self.add(&record));
                added.with_context(|| format!("line {number} of {}", path.display()))?;
            }
        }
        Ok(())
    }

    pub fn games(&self) -> usize {
        self.games
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        self.games += 1;
        let pile = match self.games % KEPT_BACK {
            0 => &mut self.kept_back,
            _ => &mut self.to_learn,
        };
        pile.extend(samples_of(record)?);
        Ok(())
    }

    /// What there is to learn from.
    pub fn samples(&self) -> &[Sample] {
        fresh(&self.to_learn)
    }

    /// With no games yet, the network is a random one.
    pub fn train(&self, epochs: usize, seed: u32) -> Model {
        let samples = self.samples();
        let model = training::train(samples, epochs, &mut dice_for(seed, self.games));
        if !self.kept_back.is_empty() {
            let loss = training::mean_loss(&model, fresh(&self.kept_back));
            println!("{} games, {} positions: {loss}", self.games, samples.len());
        }
        model
    }
}

fn fresh(samples: &[Sample]) -> &[Sample] {
    &samples[samples.len() / STALE_PARTS..]
}
