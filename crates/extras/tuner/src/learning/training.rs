//! Fits a network to samples.
//!
//! A view's weights are the sum of its own and those of its shape. A view that
//! is seldom met then does as others of its shape do.

use std::iter::repeat;

use engine::Dice;
use engine::tuning::{Shape, View};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::adam::Adam;
use super::model::{BOTH, Loss, Model, Row, add_times};
use super::sample::Sample;

const BATCH: usize = 256;
/// The rate falls in a straight line from this to nothing.
const FIRST_RATE: f32 = 0.012;
/// Few samples are gone over more often, to make this many steps, but not without end.
const MIN_STEPS: usize = 800;
const MAX_EPOCHS: usize = 10;
/// How hard the weights are pulled towards zero: the views' own, and all others.
const VIEW_DECAY: f32 = 0.1;
const DECAY: f32 = 0.02;
/// How much the ordering's loss counts beside the lead's. It is the greater by
/// far, and would take all the features for itself.
const ORDERING_WEIGHT: f32 = 0.06;

/// A network that has seen each of `samples` at least so many times.
pub fn train(samples: &[Sample], epochs: usize, dice: &mut Dice) -> Model {
    let shape_of = View::shapes();
    let mut own = Model::zero();
    let mut shared: Vec<Row> = vec![[0.0; BOTH]; Shape::ALL.len()];
    let starts = [
        (shared.as_flattened_mut(), 0.1),
        (own.hidden.as_flattened_mut(), 0.1),
        (&mut own.lead, 0.2),
        (&mut own.policy_bias, 0.1),
        (own.second.weights.as_flattened_mut(), 0.2),
        (&mut own.second.lead, 0.2),
    ];
    for (layer, most) in starts {
        layer.fill_with(|| dice.random_range(-most..most));
    }
    let whole = |own: &Model, shared: &[Row]| {
        let mut whole = own.clone();
        for (row, &shape) in whole.views.iter_mut().zip(&shape_of) {
            add_times(row, &shared[shape as usize], 1.0);
        }
        whole
    };

    let (mut slopes, mut shared_slopes) = (Model::zero(), vec![[0.0; BOTH]; shared.len()]);
    let (mut adams, mut shared_adam) = (vec![Adam::default(); own.layers().len()], Adam::default());
    let mut order: Vec<&Sample> = samples.iter().collect();
    let batches = samples.len().div_ceil(BATCH);
    let epochs = epochs.max(MIN_STEPS / batches.max(MIN_STEPS / MAX_EPOCHS));
    let steps = epochs * batches;
    let mut steps_left = steps;
    for _ in 0..epochs {
        order.shuffle(dice);
        for batch in order.chunks(BATCH) {
            let model = whole(&own, &shared);
            for sample in batch {
                model.backward(sample, ORDERING_WEIGHT, &mut slopes);
            }
            for (row, &shape) in slopes.views.iter().zip(&shape_of) {
                add_times(&mut shared_slopes[shape as usize], row, 1.0);
            }
            let rate = FIRST_RATE * steps_left as f32 / steps as f32;
            steps_left -= 1;
            let decays = [VIEW_DECAY].into_iter().chain(repeat(DECAY));
            let layers = own.layers().into_iter().zip(slopes.layers()).zip(decays);
            for (adam, ((weights, slopes), decay)) in adams.iter_mut().zip(layers) {
                adam.step(weights, slopes, rate, decay);
            }
            let slopes = shared_slopes.as_flattened_mut();
            shared_adam.step(shared.as_flattened_mut(), slopes, rate, DECAY);
        }
    }
    whole(&own, &shared)
}

/// The mean loss of `model` on `samples`.
pub fn mean_loss(model: &Model, samples: &[Sample]) -> Loss {
    let mut mean = Loss::default();
    for sample in samples {
        let loss = model.forward(sample).loss(sample);
        mean.lead += loss.lead / samples.len() as f32;
        mean.ordering += loss.ordering / samples.len() as f32;
    }
    mean
}
