//! Learns a network from nothing but the search's own games.
//!
//! A search judges better than the network that it asks. So a network that is
//! fitted to the search's opinions is a better one, and makes a better search.
//!
//! | file | what it knows |
//! |---|---|
//! | this one | What a network must do, to be learned |
//! | `record` | A game, its line of text, and the answers that it teaches |
//! | `adam`, `trainee` | One step of fitting |
//! | `rounds` | Playing and fitting in turn |

pub mod adam;
pub mod record;
mod rounds;
#[cfg(test)]
mod tests;
pub mod trainee;

use std::ops::Range;

use anyhow::Result;
use engine::{Dice, Limits};

use self::record::Record;
pub use self::rounds::{Schedule, learn};

/// One of the engine's networks in floating point, or one number for each of its weights.
pub trait Model: Clone {
    /// A position as the network sees it, with the answers that it should give.
    type Sample: Send;

    /// How many samples make one step.
    const BATCH: usize;
    /// How hard the weights are pulled towards zero.
    const DECAY: f32;
    /// No weight is larger, so that no sum of them overflows the engine's whole numbers.
    const MAX_WEIGHT: f32;

    fn zero() -> Self;

    fn random(dice: &mut Dice) -> Self;

    /// The weights, in the order of the engine's file.
    fn layers(&mut self) -> Vec<&mut [f32]>;

    /// What a weight of 1 is in that file, for each weight in turn.
    fn units() -> impl Iterator<Item = f32>;

    /// The games that have these `numbers`, judged by the network in `file`.
    fn play(file: &[u8], numbers: Range<usize>, limits: Limits, seed: u32) -> Result<Vec<Record>>;

    fn samples(record: &Record) -> Result<Vec<Self::Sample>>;

    /// By how much it overrates the mover's share of the points.
    fn error(&self, sample: &Self::Sample) -> f32;

    /// Adds to `slopes` the gradient of the loss on `sample`.
    fn backward(&self, sample: &Self::Sample, slopes: &mut Self);

    /// The engine's file: each weight in 16 bits, with the low byte first.
    fn to_file(&self) -> Vec<u8> {
        let weights = self
            .clone()
            .layers()
            .concat()
            .into_iter()
            .zip(Self::units());
        let whole = weights.map(|(weight, unit)| (weight * unit).round() as i16);
        whole.flat_map(i16::to_le_bytes).collect()
    }

    /// `None` if `file` has the wrong length.
    fn from_file(file: &[u8]) -> Option<Self> {
        let mut model = Self::zero();
        let whole = file.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it));
        let weights = model.layers().into_iter().flatten();
        for (weight, (whole, unit)) in weights.zip(whole.zip(Self::units())) {
            *weight = f32::from(whole) / unit;
        }
        (model.to_file() == file).then_some(model)
    }
}

/// The share of the points that odds of e to the `lead` bring.
pub fn logistic(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}
