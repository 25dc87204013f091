//! A good move where no proof is in reach.

use board::Board;
use rand::seq::IndexedRandom;
use square::Place;

use crate::budget::Meter;
use crate::{Dice, Survey, Value, look_ahead};

/// How many of the most promising squares are searched.
const CANDIDATES: usize = 9;

/// The move that a search settled on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) best: Place,
    /// Set only when checked against every defence.
    pub(crate) value: Option<Value>,
}

/// Deepens until `meter` runs out. `None` only if no square is free.
pub(crate) fn search(
    board: &Board,
    survey: &Survey,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Finding> {
    let mut best = survey.best_places();
    if board.rules().seats() == 2 {
        let candidates = survey.most_promising(CANDIDATES);
        for depth in 1..=candidates.len() {
            if meter.spend(1000).is_err() {
                break;
            }
            best = look_ahead(board, &candidates, depth);
        }
    }
    let best = *best.choose(dice)?;
    Some(Finding { best, value: None })
}
