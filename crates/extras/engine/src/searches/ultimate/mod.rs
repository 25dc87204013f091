//! The search that plays Ultimate, under both of its rules. `docs/engine/ultimate.md`
//! tells how it works and how it learned.
//!
//! | files | job |
//! |---|---|
//! | `alpha_beta`, `deepening` | The search of one position, and of the root in rounds |
//! | `knobs`, `order` | How deeply each move is searched, and in what order |
//! | `network` | Rates the moves |

pub(crate) mod alpha_beta;
mod deepening;
pub(crate) mod knobs;
pub(crate) mod network;
mod order;
#[cfg(test)]
mod tests;

use board::Board;

use self::alpha_beta::{AlphaBeta, Opinion};
use self::knobs::Knobs;
use self::network::weights::Network;
use crate::base::ultimate::Position;
use crate::base::{Dice, Finding, Meter, Workers};

/// The score of a side that is clearly ahead, with odds of three to one.
const CLEAR_LEAD: f64 = 1.1 * network::UNIT as f64;

/// Finds the move that looks best. It proves many wins and losses, but never a draw.
#[derive(Default)]
pub(crate) struct Guesser {
    /// Made when first wanted, for only then is the limit on memory known.
    workers: Option<Workers<AlphaBeta<'static>>>,
}

impl Guesser {
    /// `None` if play has ended. Its tables take up to `bytes`.
    pub(crate) fn best_move(
        &mut self,
        board: &Board,
        bytes: usize,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Finding> {
        let new = |link, bytes| AlphaBeta::linked(Network::learned(), Knobs::TUNED, link, bytes);
        let workers = self
            .workers
            .get_or_insert_with(|| Workers::new(meter, bytes, new));
        let position = &Position::of(board);
        let Opinion { best, score } = workers.guess(meter, dice, &|search, meter, dice| {
            search.choose(position, meter, dice)
        })?;
        Some(Finding::scored(best.place(), score, CLEAR_LEAD))
    }
}
