//! Fits the ratings, by logistic regression on how many squares would make each
//! shape and each threat. Only quiet positions count, as the search asks about
//! no others.
//!
//! They play best when fitted to games that good ratings judged. The network's games
//! make weaker ones, and so do rounds that start from zeros.

use std::fmt;

use anyhow::Result;
use engine::tuning::{LEAD_UNIT, Shape, Threat, Tuning, View};
use engine::{Dice, Limits};
use rand::seq::SliceRandom;

use super::model::add_times;
use super::sample::{Sample, samples_of};
use super::self_play;
use crate::learning::adam::Adam;
use crate::learning::logistic;
use crate::openings::dice_for;

const SHAPES: usize = Shape::ALL.len();
/// A number for each shape and threat, of the mover and then of its rival, and the tempo.
const TERMS: usize = 2 * (SHAPES + Threat::ALL.len()) + 1;
const TEMPO: usize = TERMS - 1;

const BATCH: usize = 1024;
const EPOCHS: usize = 400;
const MAX_STEPS: usize = 8000;
const FIRST_RATE: f32 = 0.002;

/// The weights, in the logarithm of the odds.
pub struct Fit([f32; TERMS]);

/// Fits ratings to so many `games`, which the engine's own ratings judge.
pub fn learn(games: usize, nodes: u64, seed: u32) -> Result<Fit> {
    let tuning = Tuning {
        network: None,
        ..Tuning::default()
    };
    let mut samples = Vec::new();
    let five_or_more = &self_play::GAMES[..3];
    for record in self_play::series(tuning, five_or_more, 0..games, Limits::nodes(nodes), seed)? {
        samples.extend(samples_of(&record)?);
    }
    Ok(fit(&samples, &mut dice_for(seed, games)))
}

pub fn fit(samples: &[Sample], dice: &mut Dice) -> Fit {
    let shapes = View::shapes();
    let quiet = samples.iter().filter(|it| it.is_quiet);
    let mut rows: Vec<_> = quiet.map(|it| (terms(it, &shapes), it.share)).collect();
    rows.shuffle(dice);
    let (mut weights, mut slopes, mut adam) = ([0.0; TERMS], [0.0; TERMS], Adam::default());
    let steps = MAX_STEPS.min(EPOCHS * rows.len().div_ceil(BATCH));
    for (steps_left, batch) in (0..steps).rev().zip(rows.chunks(BATCH).cycle()) {
        for (terms, share) in batch {
            let lead = terms
                .iter()
                .zip(weights)
                .map(|(term, weight)| term * weight);
            add_times(&mut slopes, terms, logistic(lead.sum()) - share);
        }
        let rate = FIRST_RATE * steps_left as f32 / steps as f32;
        adam.step(&mut weights, &mut slopes, rate, 0.0);
    }
    Fit(weights)
}

fn terms(sample: &Sample, shape_of: &[Shape]) -> [f32; TERMS] {
    let mut terms = [0.0; TERMS];
    terms[TEMPO] = 1.0;
    for group in &sample.groups {
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let shapes = group.sight.views.map(|views| shape_of[views[side].index()]);
            let count = sign * f32::from(group.count);
            // The weakest shapes are so many that a whole point for each would be too coarse.
            for shape in shapes.into_iter().filter(|&shape| shape >= Shape::Two) {
                terms[2 * shape as usize + side] += count;
            }
            // These threats are one shape alone, which has been counted.
            let threat = Threat::of(shapes);
            if ![Threat::Nothing, Threat::Three, Threat::Four].contains(&threat) {
                terms[2 * (SHAPES + threat as usize) + side] += count;
            }
        }
    }
    terms
}

/// The numbers for the engine's `shapes/rating.rs`.
impl fmt::Display for Fit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let points = self.0.map(|weight| (weight * LEAD_UNIT).round() as i16);
        writeln!(out, "{:28} {:7}\n", "Tempo", points[TEMPO])?;
        writeln!(out, "{:28} on turn waiting", "A square that would make")?;
        let shapes = Shape::ALL.map(|shape| format!("Shape::{shape:?}"));
        let threats = Threat::ALL.map(|threat| format!("Threat::{threat:?}"));
        for (name, pair) in shapes.iter().chain(&threats).zip(points.chunks(2)) {
            writeln!(out, "{name:28} {:7} {:7}", pair[0], pair[1])?;
        }
        Ok(())
    }
}
