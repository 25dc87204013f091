//! Every number of the search for two seats that a tuner has set.

use super::knobs::Knobs;
use super::network::weights::Network;
use crate::base::Meter;
use crate::shapes::Ratings;

/// A search of up to so many positions is *brief*. Those of levels 1 to 9 all are.
const MAX_BRIEF: u64 = 20_000;

/// The default is what a search that is not brief plays with.
#[derive(Clone, Copy, Debug)]
pub struct Tuning<'a> {
    /// The judge of five in a row. Without one, the ratings judge that too.
    pub network: Option<&'a Network>,
    /// For a search that the network judges.
    pub network_knobs: Knobs,
    /// The judge of every position that the network does not know.
    pub ratings: &'static Ratings,
    /// For a search that the ratings judge.
    pub rating_knobs: Knobs,
}

impl Tuning<'static> {
    /// What a brief search plays with. Its numbers stay as they are, so that those of
    /// `expert` can be learned again and a level still plays the same moves.
    pub fn brief() -> Self {
        Tuning {
            network: Some(Network::brief()),
            network_knobs: Knobs::FOR_NETWORK_BRIEFLY,
            ratings: Ratings::fixed(),
            rating_knobs: Knobs::FOR_RATINGS_BRIEFLY,
        }
    }

    pub(super) fn suiting(meter: &Meter) -> Self {
        match meter.nodes_left() {
            ..=MAX_BRIEF => Tuning::brief(),
            _ => Tuning::default(),
        }
    }
}

impl Default for Tuning<'_> {
    fn default() -> Self {
        Tuning {
            network: Some(Network::built_in()),
            network_knobs: Knobs::FOR_NETWORK,
            ratings: Ratings::built_in(),
            rating_knobs: Knobs::FOR_RATINGS,
        }
    }
}
