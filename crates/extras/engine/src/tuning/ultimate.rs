//! What `crates/extras/tuner` needs of the search for Ultimate: the engine's fast position, its
//! features, and to run the search with other weights and knobs.

pub use crate::base::ultimate::{Move, Position};
pub use crate::base::vectors::{CLIP, WEIGHT_UNIT};
use crate::base::{Dice, Limits, Meter};
pub use crate::searches::ultimate::alpha_beta::{AlphaBeta, Opinion};
pub use crate::searches::ultimate::knobs::Knobs;
pub use crate::searches::ultimate::network::UNIT;
pub use crate::searches::ultimate::network::features::{Feature, SYMMETRIES};
pub use crate::searches::ultimate::network::weights::{CHANNELS, Network};

/// What `search` makes of `position`; `None` if play has ended.
pub fn opinion(
    search: &mut AlphaBeta,
    position: &Position,
    limits: Limits,
    dice: &mut Dice,
) -> Option<Opinion> {
    search.choose(position, &mut Meter::start(limits), dice)
}
