//! The network in floating point, where it can be trained.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use board::Board;
use engine::tuning::ultimate::{
    CHANNELS, CLIP, Feature, Move, Network, Position, SYMMETRIES, UNIT, WEIGHT_UNIT,
};
use engine::{Dice, Limits};
use rand::RngExt;

use super::self_play;
use crate::learning::record::Record;
use crate::learning::{Model, logistic};

const TD_LAMBDA: f32 = 0.7;

/// A position, and the share of the points that its mover should expect.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub position: Position,
    pub target: f32,
}

type Channels = [f32; CHANNELS];
type Layer = [Channels; SYMMETRIES];

/// A weight, or a slope, for each channel of each feature.
#[derive(Clone)]
pub struct Weights {
    features: Vec<Channels>,
}

impl Model for Weights {
    type Sample = Sample;

    const BATCH: usize = 2048;
    const DECAY: f32 = 0.02;
    const MAX_WEIGHT: f32 = 1.0;

    fn zero() -> Weights {
        Weights {
            features: vec![[0.0; CHANNELS]; Feature::COUNT],
        }
    }

    fn random(dice: &mut Dice) -> Weights {
        let mut model = Weights::zero();
        model.layers()[0].fill_with(|| dice.random_range(-0.05..0.055));
        model
    }

    fn layers(&mut self) -> Vec<&mut [f32]> {
        vec![self.features.as_flattened_mut()]
    }

    fn units() -> impl Iterator<Item = f32> {
        let unit = |it: Feature| if it.is_output() { WEIGHT_UNIT } else { CLIP };
        Feature::all().flat_map(move |feature| [f32::from(unit(feature)); CHANNELS])
    }

    fn play(file: &[u8], numbers: Range<usize>, limits: Limits, seed: u32) -> Result<Vec<Record>> {
        let network = Network::from_bytes(file).context("the engine's features differ")?;
        self_play::series(&network, numbers, limits, seed)
    }

    fn samples(record: &Record) -> Result<Vec<Sample>> {
        let (mut position, mut samples) = (Position::of(&Board::new(record.rules()?)), Vec::new());
        for (turn, target) in record
            .turns
            .iter()
            .zip(record.targets(UNIT as f32, TD_LAMBDA))
        {
            let made =
                Move::at(turn.played).filter(|&it| position.moves().any(|legal| legal == it));
            ensure!(position.value().is_none(), "the game goes on after its end");
            samples.push(Sample { position, target });
            position =
                position.after(made.with_context(|| format!("{} is not allowed", turn.played))?);
        }
        // The committed network was fitted to them in this order.
        samples.reverse();
        Ok(samples)
    }

    fn error(&self, sample: &Sample) -> f32 {
        logistic(self.lead(&sample.position)) - sample.target
    }

    fn backward(&self, sample: &Sample, slopes: &mut Weights) {
        let (inputs, output) = (inputs(&sample.position), Feature::output(&sample.position));
        let (hidden, weights) = (self.hidden(&inputs), self.weights_of(output));
        let error = logistic(lead(&hidden, &weights)) - sample.target;
        for (symmetry, image) in output.images().into_iter().enumerate() {
            let (hidden, weights) = (&hidden[symmetry], &weights[symmetry]);
            add(
                &mut slopes.features[image.index()],
                &hidden.map(|it| error * it * it),
            );
            let back = std::array::from_fn(|channel| {
                let unclipped = if hidden[channel] < 1.0 {
                    hidden[channel]
                } else {
                    0.0
                };
                2.0 * error * weights[channel] * unclipped
            });
            for images in &inputs {
                add(&mut slopes.features[images[symmetry].index()], &back);
            }
        }
    }
}

impl Weights {
    fn weights_of(&self, feature: Feature) -> Layer {
        feature.images().map(|image| self.features[image.index()])
    }

    /// The hidden layer, clipped, of a position with these inputs.
    fn hidden(&self, inputs: &[[Feature; SYMMETRIES]]) -> Layer {
        std::array::from_fn(|symmetry| {
            let mut sums = [0.0; CHANNELS];
            for images in inputs {
                add(&mut sums, &self.features[images[symmetry].index()]);
            }
            sums.map(|sum| sum.clamp(0.0, 1.0))
        })
    }

    /// The logarithm of the mover's odds.
    pub fn lead(&self, position: &Position) -> f32 {
        lead(
            &self.hidden(&inputs(position)),
            &self.weights_of(Feature::output(position)),
        )
    }
}

fn inputs(position: &Position) -> Vec<[Feature; SYMMETRIES]> {
    let mut inputs = Vec::with_capacity(128);
    Feature::each_input(position, |feature| inputs.push(feature.images()));
    inputs
}

fn lead(hidden: &Layer, weights: &Layer) -> f32 {
    let mut sums = [0.0; CHANNELS];
    for (hidden, weights) in hidden.iter().zip(weights) {
        add(
            &mut sums,
            &std::array::from_fn(|it| hidden[it] * hidden[it] * weights[it]),
        );
    }
    sums.iter().sum()
}

#[inline]
fn add(sums: &mut Channels, more: &Channels) {
    for (sum, more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}
