//! The searches for standard rules. The solver and pairings rest on one fact: an extra
//! mark never hurts its owner. The other two know when it can, and serve exact and renju too.
//!
//! | search | job |
//! |---|---|
//! | `solver` | Proves any value, with up to 64 squares in play |
//! | `threats` | Proves wins and losses on any board |
//! | `pairing` | Proves draws on any board |
//! | `heuristic` | Finds a good move where there is no proof |

pub(crate) mod heuristic;
pub(crate) mod pairing;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
pub(crate) mod threats;

use board::{Rules, WinRule};
use variants::Known;

use crate::base::Terms;

/// Whether the solver and pairings are sound for `rules`.
pub(crate) fn is_sound_for(rules: Rules) -> bool {
    matches!(
        Terms::of(rules),
        Some(Terms {
            variant: Known::Standard,
            win: WinRule::InARow(_) | WinRule::WholeLine,
            seats: 2,
            size: _
        })
    )
}
