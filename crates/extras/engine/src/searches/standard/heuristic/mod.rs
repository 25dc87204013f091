//! A good move where no proof is in reach.
//!
//! It reads the board through the [shapes](crate::shapes).
//!
//! | files | what they know |
//! |---|---|
//! | `judge`, `network` | With two seats: who seems to stand better, and which moves look best |
//! | `order`, `knobs`, `alpha_beta`, `deepening` | With two seats: the best move |
//! | `multiplayer` | With more seats: the best move |
//! | `tuned` | Which of the numbers in those a tuner can replace |

mod alpha_beta;
mod deepening;
pub(crate) mod judge;
pub(crate) mod knobs;
mod multiplayer;
pub(crate) mod network;
mod order;
#[cfg(test)]
mod tests;
mod tuned;

use board::{Board, Rules, WinRule};
use square::Mark;
use variants::{Known, RenjuBoard};

use self::alpha_beta::Entry;
use self::deepening::Decision;
use self::judge::{Judge, RatingJudge};
use self::multiplayer::Multiplayer;
use self::network::NetworkJudge;
pub use self::tuned::Tuning;
use crate::base::{Cell, Dice, Finding, Memory, Meter, Root, Score, Search, Spent, Terms, Workers};
use crate::shapes::Position;

/// The score of a side that is clearly ahead.
const CLEAR_LEAD: f64 = 300.0;

/// The search. It keeps its tables from one question to the next.
#[derive(Debug, Default)]
pub struct Heuristic {
    tuning: Tuning,
    tables: Option<(Setting, Workers<Memory<Entry>>)>,
}

/// What must be the same for the tables of one question to serve the next.
#[derive(Debug, PartialEq)]
struct Setting {
    rules: Rules,
    black: Mark,
    bytes: usize,
    threads: usize,
}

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

    /// One with other numbers than the engine's.
    #[cfg(feature = "tuning")]
    pub fn tuned(tuning: Tuning) -> Heuristic {
        Heuristic {
            tuning,
            tables: None,
        }
    }

    /// Deepens until `meter` runs out, or the move is forced or proved.
    pub(crate) fn decide(
        &mut self,
        root: &Root,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Decision> {
        let (board, tuning) = (root.board, self.tuning);
        // The survey's move stands if there is no time to search, or if no line is
        // near enough to complete for the search to see it.
        let fallback = Cell::at(root.survey().choice(dice)?, board.size());
        let searched = match board.rules().seats() {
            2 => self
                .tables(board, meter)
                .guess(meter, dice, &|memory, meter, dice| {
                    search_duel(board, fallback, tuning, memory, meter, dice).ok()
                }),
            _ => Multiplayer::of(board, meter)
                .ok()
                .and_then(|position| multiplayer::choose(position, meter, dice)),
        };
        Some(searched.unwrap_or((fallback, Score::EVEN)))
    }

    fn tables(&mut self, board: &Board, meter: &Meter) -> &mut Workers<Memory<Entry>> {
        let setting = Setting {
            rules: board.rules(),
            black: board.black(),
            bytes: meter.memory(),
            threads: meter.threads(),
        };
        self.tables.take_if(|(earlier, _)| *earlier != setting);
        let new = || {
            (
                setting,
                Workers::new(meter, meter.memory(), alpha_beta::memory),
            )
        };
        &mut self.tables.get_or_insert_with(new).1
    }
}

impl Search for Heuristic {
    /// Its proofs come only by the way, with a guess.
    fn prove(&mut self, _root: &Root, _meter: &mut Meter) -> Option<Finding> {
        None
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let (best, score) = self.decide(root, meter, dice)?;
        Some(Finding::scored(
            best.place(root.board.size()),
            score,
            CLEAR_LEAD,
        ))
    }
}

fn search_duel(
    board: &Board,
    fallback: Cell,
    tuning: Tuning,
    memory: &mut Memory<Entry>,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Result<Decision, Spent> {
    let mut duel = Position::of(board, meter)?;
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
