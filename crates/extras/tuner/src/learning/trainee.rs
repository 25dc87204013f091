//! A model that is being trained.

use engine::Dice;
use rand::seq::IndexedRandom;

use super::Model;
use super::adam::Adam;

/// Each step moves the running mean this far.
const SMOOTHING: f32 = 0.004;
/// In a whole fit, the rate falls in a straight line from this to nothing.
const FITTING_RATE: f32 = 0.004;

pub struct Trainee<M> {
    model: M,
    /// A running mean of the weights, which plays better than the latest do.
    pub mean: M,
    slopes: M,
    adams: Vec<Adam>,
}

impl<M: Model> Trainee<M> {
    pub fn new(mut model: M) -> Trainee<M> {
        Trainee {
            adams: vec![Adam::default(); model.layers().len()],
            mean: model.clone(),
            slopes: M::zero(),
            model,
        }
    }

    /// Takes one step, on samples drawn from `rounds`.
    pub fn step(&mut self, rounds: &[Vec<M::Sample>], rate: f32, dice: &mut Dice) {
        for sample in (0..M::BATCH).filter_map(|_| rounds.choose(dice)?.choose(dice)) {
            self.model.backward(sample, &mut self.slopes);
        }
        let layers = self.model.layers().into_iter().zip(self.slopes.layers());
        let others = self.mean.layers().into_iter().zip(&mut self.adams);
        for ((weights, slopes), (means, adam)) in layers.zip(others) {
            adam.step(weights, slopes, rate, M::DECAY);
            for (weight, mean) in weights.iter_mut().zip(means) {
                *weight = weight.clamp(-M::MAX_WEIGHT, M::MAX_WEIGHT);
                *mean += SMOOTHING * (*weight - *mean);
            }
        }
    }

    /// The model, once it has seen so many times as many samples as `rounds` have.
    pub fn fit(mut self, rounds: &[Vec<M::Sample>], passes: usize, dice: &mut Dice) -> M {
        let count: usize = rounds.iter().map(Vec::len).sum();
        let steps = (passes * count).div_ceil(M::BATCH);
        for left in (1..=steps).rev() {
            self.step(rounds, FITTING_RATE * left as f32 / steps as f32, dice);
        }
        self.model
    }
}
