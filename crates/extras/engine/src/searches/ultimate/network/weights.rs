//! The learned numbers, and their file.

use std::sync::LazyLock;

use super::features::{Feature, SYMMETRIES};
use crate::base::vectors::Vector;

/// How many weights a feature has.
pub const CHANNELS: usize = 32;
/// The hidden layer is those channels once for each symmetry: each copy looks at
/// the board turned in its own way. So an eighth of the weights will do, and what is
/// learned of one position is learned of all eight.
pub const WIDTH: usize = CHANNELS * SYMMETRIES;

/// The hidden layer, or something that is added to it.
pub(crate) type Row = Vector<WIDTH>;

static LEARNED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("weights.bin")).expect("the weights fit the features")
});

/// The weights of every [`Feature`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    weights: Vec<Vector<CHANNELS>>,
}

impl Network {
    /// The one that `tuner learn-ultimate` made.
    pub fn learned() -> &'static Network {
        &LEARNED
    }

    /// Reads each feature's channels in turn, as 16 bits with the low byte first.
    /// `None` if there are too many or too few.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let channels = |bytes: &[u8]| {
            Vector(std::array::from_fn(|it| {
                i16::from_le_bytes([bytes[2 * it], bytes[2 * it + 1]])
            }))
        };
        let weights = bytes.chunks_exact(2 * CHANNELS).map(channels).collect();
        (bytes.len() == 2 * CHANNELS * Feature::COUNT).then_some(Network { weights })
    }

    pub(crate) fn add_to(&self, row: &mut Row, feature: Feature) {
        for (copy, image) in row.0.chunks_exact_mut(CHANNELS).zip(feature.images()) {
            for (sum, weight) in copy.iter_mut().zip(&self.weights[image.index()].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
    }
}
