//! The network in floating point, where it can be trained.

use engine::Dice;
use engine::tuning::ultimate::{CHANNELS, CLIP, Feature, Position, SYMMETRIES, WEIGHT_UNIT};
use rand::RngExt;

use super::record::{Sample, share};

/// No input weight is larger, so that no sum of them overflows the engine's 16 bits.
const MAX_INPUT: f32 = 1.0;

type Channels = [f32; CHANNELS];
type Layer = [Channels; SYMMETRIES];

/// A weight, or a slope, for each channel of each feature.
#[derive(Clone)]
pub struct Model {
    features: Vec<Channels>,
}

impl Model {
    pub fn zero() -> Model {
        Model {
            features: vec![[0.0; CHANNELS]; Feature::COUNT],
        }
    }

    pub fn random(dice: &mut Dice) -> Model {
        let mut model = Model::zero();
        model
            .weights()
            .fill_with(|| dice.random_range(-0.05..0.055));
        model
    }

    pub fn weights(&mut self) -> &mut [f32] {
        self.features.as_flattened_mut()
    }

    /// Brings every weight within what the engine's whole numbers can hold.
    pub fn clip(&mut self) {
        for weight in self.weights() {
            *weight = weight.clamp(-MAX_INPUT, MAX_INPUT);
        }
    }

    /// Moves every weight `part` of the way to that of `other`.
    pub fn approach(&mut self, other: &Model, part: f32) {
        for (own, other) in self.weights().iter_mut().zip(other.features.as_flattened()) {
            *own += part * (other - *own);
        }
    }

    /// The file that the engine reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |feature: Feature| {
            let weights = self.features[feature.index()];
            weights.map(|weight| ((weight * unit(feature)).round() as i16).to_le_bytes())
        };
        Feature::all().flat_map(whole).flatten().collect()
    }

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

    /// Adds the slopes of the cross-entropy of `sample` to `slopes`, and returns the error.
    pub fn backward(&self, sample: &Sample, slopes: &mut Model) -> f32 {
        let (inputs, output) = (inputs(&sample.position), Feature::output(&sample.position));
        let (hidden, weights) = (self.hidden(&inputs), self.weights_of(output));
        let error = share(lead(&hidden, &weights)) - sample.target;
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
        error
    }
}

/// What a weight of 1 is in the engine's file.
fn unit(feature: Feature) -> f32 {
    f32::from(if feature.is_output() {
        WEIGHT_UNIT
    } else {
        CLIP
    })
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
