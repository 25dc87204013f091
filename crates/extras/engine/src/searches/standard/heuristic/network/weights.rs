//! The learned numbers. Their file is a run of little-endian 16-bit integers,
//! in the order of the fields of [`Network`].
//!
//! Wherever there are two of something, the first is for the side whose
//! features they are, or the side to move, and the second for its rival.

use std::array::from_fn;
use std::sync::LazyLock;

use super::role::Role;
use super::view::View;
use crate::base::Seat;
use crate::base::vectors::Vectors;

/// How many features a square has for each seat.
pub const WIDTH: usize = 32;
/// How many units a hidden layer has.
pub const HIDDEN: usize = 32;
/// The steps in a feature of 1, and so in a weight of 1 in the first layer.
pub const FEATURE_UNIT: f32 = 128.0;
/// A feature is cut off here, and at 0, so that the changes to 49 squares fit 16 bits.
pub const MAX_FEATURE: i16 = 640;
/// The steps in a weight of 1 in the other layers.
pub const WEIGHT_UNIT: f32 = 2048.0;
/// The points of a lead that multiply the odds of winning by e.
pub const LEAD_UNIT: f32 = 200.0;
/// The hidden layer takes the features summed over the board, times this.
pub const TOTAL_SCALE: f32 = 0.125;

/// What one view, role or mark adds to the features of a square.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [[i16; WIDTH]; 2]);

impl Row {
    /// By seat, where the view, role or mark is that of `seat`.
    #[inline(always)]
    pub(super) fn of_seat(&self, seat: Seat) -> [[i16; WIDTH]; 2] {
        [self.0[seat], self.0[1 - seat]]
    }
}

/// The weights of every layer.
#[derive(Clone, Debug)]
pub struct Network {
    pub(super) views: Vec<Row>,
    pub(super) roles: [Row; Role::COUNT],
    /// For a mark that is a knight's move away, and so in none of a square's views.
    pub(super) knight: Row,
    pub(super) hidden: [[f32; HIDDEN]; 2 * WIDTH],
    pub(super) hidden_bias: [[f32; HIDDEN]; Role::COUNT],
    pub(super) lead: [f32; HIDDEN],
    pub(super) lead_bias: f32,
    pub(super) policy: [[f32; 2 * WIDTH]; HIDDEN],
    pub(super) policy_bias: [f32; 2 * WIDTH],
    pub(super) second: Second,
    /// What its loops run on. This is not in the file.
    pub(super) vectors: Vectors,
}

/// A second hidden layer, which reads the first and adds to the lead.
#[derive(Clone, Debug)]
pub(super) struct Second {
    pub(super) weights: [[f32; HIDDEN]; HIDDEN],
    pub(super) bias: [f32; HIDDEN],
    pub(super) lead: [f32; HIDDEN],
}

impl Network {
    /// The network that the engine plays with.
    pub fn built_in() -> &'static Network {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            Network::read(include_bytes!("weights.bin")).expect("a test reads the same file")
        });
        &BUILT_IN
    }

    /// The same, without the widest vectors that the processor has.
    #[cfg(any(test, feature = "tuning"))]
    pub fn on_plain_vectors(&self) -> Network {
        Network {
            vectors: Vectors::Plain,
            ..self.clone()
        }
    }

    /// `None` if `file` has the wrong length.
    pub fn read(file: &[u8]) -> Option<Network> {
        let mut numbers = Numbers { file, read: 0 };
        let mut row = |_| Row(from_fn(|_| from_fn(|_| numbers.whole())));
        let network = Network {
            views: (0..View::INDICES).map(&mut row).collect(),
            roles: from_fn(&mut row),
            knight: row(0),
            hidden: from_fn(|_| numbers.weights(TOTAL_SCALE / FEATURE_UNIT)),
            hidden_bias: from_fn(|_| numbers.weights(1.0)),
            lead: numbers.weights(1.0),
            lead_bias: numbers.weights::<1>(1.0)[0],
            policy: from_fn(|_| numbers.weights(1.0)),
            policy_bias: numbers.weights(1.0),
            second: Second {
                weights: from_fn(|_| numbers.weights(1.0)),
                bias: numbers.weights(1.0),
                lead: numbers.weights(1.0),
            },
            vectors: Vectors::Widest,
        };
        (numbers.read == file.len()).then_some(network)
    }
}

/// Reads a file's numbers in order, and zeros beyond its end.
struct Numbers<'a> {
    file: &'a [u8],
    read: usize,
}

impl Numbers<'_> {
    #[inline(never)]
    fn whole(&mut self) -> i16 {
        self.read += 2;
        match self.file.get(self.read - 2..self.read) {
            Some(&[low, high]) => i16::from_le_bytes([low, high]),
            _ => 0,
        }
    }

    #[inline(never)]
    fn weights<const N: usize>(&mut self, scale: f32) -> [f32; N] {
        from_fn(|_| f32::from(self.whole()) / WEIGHT_UNIT * scale)
    }
}
