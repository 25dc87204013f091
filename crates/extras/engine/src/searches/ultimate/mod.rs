//! The search that plays Ultimate, under both of its rules. `docs/engine/ultimate.md`
//! tells how it works and how it learned.
//!
//! | files | job |
//! |---|---|
//! | `alpha_beta`, `deepening` | The search of one position, and of the root in rounds |
//! | `knobs`, `order`, `entry` | How deeply each move is searched, in what order, and what is kept |
//! | `network` | Rates the moves |
//! | `score` | What both count in |

pub(crate) mod alpha_beta;
mod deepening;
mod entry;
pub(crate) mod knobs;
pub(crate) mod network;
mod order;
pub(crate) mod score;
#[cfg(test)]
mod tests;

use board::Board;

use self::alpha_beta::{AlphaBeta, Opinion};
use self::knobs::Knobs;
use self::network::weights::Network;
use crate::base::ultimate::Position;
use crate::base::{Dice, Finding, Meter, Workers};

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
        Some(match score.proof() {
            Some((value, plies)) => Finding {
                plies: Some(plies),
                ..Finding::proved(best.place(), value)
            },
            None => Finding::guessed(best.place(), score.estimate()),
        })
    }
}
