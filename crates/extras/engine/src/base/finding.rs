//! What a search hands to the expert.

use square::Place;

use super::estimate::Estimate;
use super::score::Score;
use super::value::Value;

/// The move that a search settled on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) best: Place,
    /// Set only when checked against every defence.
    pub(crate) value: Option<Value>,
    /// For the side to move.
    pub(crate) estimate: Estimate,
    /// A proved win or loss comes within this many moves of both sides, `best`
    /// included, whatever the loser does. `None` if no limit was proved.
    pub(crate) plies: Option<usize>,
    /// For a proved win or loss, the moves of both sides from `best` on. It
    /// may stop short of the end of the round, or be empty.
    pub(crate) line: Vec<Place>,
}

impl Finding {
    /// The position is proved to have `value`, and `best` keeps it.
    pub(crate) fn proved(best: Place, value: Value) -> Finding {
        Finding {
            value: Some(value),
            ..Finding::guessed(best, value.into())
        }
    }

    /// Nothing is proved, but `best` looks best.
    pub(crate) fn guessed(best: Place, estimate: Estimate) -> Finding {
        Finding {
            best,
            value: None,
            estimate,
            plies: None,
            line: Vec::new(),
        }
    }

    /// What an alpha-beta search found, in which a `clear_lead` of points is clearly ahead.
    pub(crate) fn scored(best: Place, score: Score, clear_lead: f64) -> Finding {
        Finding {
            value: score.proved(),
            plies: score.plies(),
            ..Finding::guessed(best, score.to_estimate(clear_lead))
        }
    }
}
