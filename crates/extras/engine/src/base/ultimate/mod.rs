//! Ultimate as the engine reads it. The survey, the prover and the search that guesses
//! all play on this one copy.
//!
//! | file | job |
//! |---|---|
//! | `spots` | A 3x3 as bits |
//! | `position` | The rules, and the moves |
//! | `promise` | How good a move looks to a person |

mod position;
mod promise;
mod spots;

use board::{Rules, WinRule};
use variants::Known;

pub(crate) use self::position::SQUARES;
pub use self::position::{Move, Position};
pub(crate) use self::promise::Sight;
pub(crate) use self::spots::{LINES, SETS, SPOTS, Spot, Spots};
use super::terms::Terms;

/// Whether a [`Position`] plays by `rules`.
pub(crate) fn is_sound_for(rules: Rules) -> bool {
    matches!(
        Terms::of(rules),
        Some(Terms {
            variant: Known::Ultimate | Known::UltimateMajority,
            win: WinRule::InARow(3),
            seats: 2,
            size,
        }) if size.width() == SPOTS && size.height() == SPOTS
    )
}
