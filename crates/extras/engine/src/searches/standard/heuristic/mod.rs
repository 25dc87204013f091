//! A good move where no proof is in reach.
//!
//! It reads the board through the [shapes](crate::shapes).
//!
//! | files | what they know |
//! |---|---|
//! | `judge`, `network`, `errors` | With two seats: who seems to stand better, and which moves look best |
//! | `entry`, `order`, `knobs`, `alpha_beta`, `deepening` | With two seats: the best move |
//! | `multiplayer` | With more seats: the best move |
//! | `tuned` | Which of the numbers in those a tuner can replace |

mod alpha_beta;
mod deepening;
mod entry;
mod errors;
pub(crate) mod judge;
pub(crate) mod knobs;
mod multiplayer;
pub(crate) mod network;
mod order;
#[cfg(test)]
mod tests;
mod tuned;

use board::{Board, Rules, WinRule};
use variants::Known;

use self::deepening::Decision;
use self::entry::Entry;
use self::judge::{Judge, RatingJudge};
use self::multiplayer::Multiplayer;
use self::network::NetworkJudge;
pub use self::tuned::Tuning;
use crate::base::{
    Cell, Dice, Finding, Memory, Meter, Root, Search, Spent, Survey, Terms, Workers,
};
use crate::shapes::{Evaluation, Position};

/// The search with the numbers that the engine plays with. It keeps nothing
/// between questions.
pub(crate) struct Heuristic;

impl Heuristic {
    pub(crate) fn is_sound_for(rules: Rules) -> bool {
        matches!(
            Terms::of(rules),
            Some(Terms {
                variant: Known::Standard | Known::Exact | Known::Renju,
                win: WinRule::InARow(_) | WinRule::WholeLine,
                seats: 2..=6,
                size: _
            })
        )
    }
}

impl Search for Heuristic {
    /// Its proofs come only by the way, with a guess.
    fn prove(&mut self, _root: &Root, _meter: &mut Meter) -> Option<Finding> {
        None
    }

    /// Deepens until `meter` runs out, or the move is forced or proved.
    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let (best, score) = decide(root.board, root.survey(), Tuning::default(), meter, dice)?;
        Some(Finding {
            value: score.proved(),
            plies: score.plies(),
            ..Finding::guessed(best.place(root.board.size()), score.to_estimate())
        })
    }
}

/// The move that a search with this `tuning` chooses, and its score.
pub(crate) fn decide(
    board: &Board,
    survey: &Survey,
    tuning: Tuning,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Decision> {
    // The survey's move stands if there is no time to search, or if no line is
    // near enough to complete for the search to see it.
    let surveyed = survey.choice(dice)?;
    let fallback = Cell::at(surveyed, board.size());

    let searched = match board.rules().seats() {
        2 => {
            let mut workers = Workers::new(meter, meter.memory(), alpha_beta::memory);
            workers.guess(meter, dice, &|memory, meter, dice| {
                search_duel(board, fallback, tuning, memory, meter, dice).ok()
            })
        }
        _ => Multiplayer::of(board, meter)
            .ok()
            .and_then(|position| multiplayer::choose(position, meter, dice)),
    };
    Some(searched.unwrap_or((fallback, Evaluation::EVEN)))
}

fn search_duel(
    board: &Board,
    fallback: Cell,
    tuning: Tuning,
    memory: &mut Memory<Entry>,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Result<Decision, Spent> {
    let mut duel = Position::rated_by(tuning.ratings, board, meter)?;
    let (judge, knobs): (Box<dyn Judge>, _) = match tuning.network {
        Some(network) if NetworkJudge::knows(&duel) => {
            let judge = NetworkJudge::new(network, &duel, meter)?;
            duel.stop_counting_points();
            (Box::new(judge), tuning.network_knobs)
        }
        _ => (Box::new(RatingJudge), tuning.rating_knobs),
    };
    Ok(deepening::choose(
        duel, judge, knobs, fallback, memory, meter, dice,
    ))
}
