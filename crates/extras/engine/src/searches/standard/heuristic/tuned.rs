//! Every number of the search for two seats that a tuner has set.

use super::knobs::Knobs;
use super::network::weights::Network;
use crate::shapes::Ratings;

/// The default is what the engine plays with.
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
