//! Every number of the search for two seats that a tuner can replace.

use super::knobs::Knobs;
use super::network::weights::Network;

/// The default is what the engine plays with.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The judge of five in a row. Without one, the ratings judge that too.
    pub network: Option<&'static Network>,
    /// For a search that the network judges.
    pub network_knobs: Knobs,
    /// For a search that the ratings judge.
    pub rating_knobs: Knobs,
}

impl Default for Tuning {
    fn default() -> Self {
        Tuning {
            network: Some(Network::built_in()),
            network_knobs: Knobs::FOR_NETWORK,
            rating_knobs: Knobs::FOR_RATINGS,
        }
    }
}
