//! Finding the moves of a game that changed its result.
//!
//! A move is a mistake when the position after it is worth less to the mover
//! than the position before. Both values must be proved for that to be said.

use std::time::{Duration, Instant};

use board::Board;
use rand::SeedableRng;
use square::Place;

use crate::{Budget, Dice, Value, assess, prove};

/// A position gets at most one part in this many of the time that is left,
/// while that many positions still wait.
const SHARES: usize = 8;

/// With less time than this for a position, the review stops.
const LEAST_SHARE: Duration = Duration::from_millis(2);

/// What could be proved about the moves of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The moves that changed the result, in order.
    pub mistakes: Vec<Mistake>,
    /// The numbers of the moves that could not be judged, in order.
    pub unproved: Vec<usize>,
}

/// A move that changed the result under best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which move it was, counted from 1.
    pub number: usize,
    /// The position in which it was made.
    pub position: Board,
    /// The move.
    pub played: Place,
    /// A move that keeps the value.
    pub better: Place,
    /// The value for the mover before the move.
    pub before: Value,
    /// The value for the mover after it.
    pub after: Value,
}

/// Judges the moves of `board` in about `time` in all, and tells `progress`
/// the number of each as it gets there.
///
/// It works from the last move back, because late positions are the easiest to
/// prove, and leave their time to the early ones.
pub fn review(board: &Board, time: Duration, progress: &mut dyn FnMut(usize)) -> Review {
    let started = Instant::now();
    let share = |waiting: usize| {
        // One seat's loss is another's win only at a table of two.
        if board.rules().seats() > 2 {
            return None;
        }
        let share = time.saturating_sub(started.elapsed()) / waiting.min(SHARES) as u32;
        (share >= LEAST_SHARE).then(|| Budget::time(share))
    };
    let mut position = board.clone();
    let mut later = share(board.moves().len() + 1).and_then(|budget| prove(&position, budget));
    let (mut mistakes, mut unproved) = (Vec::new(), Vec::new());

    while let Some(played) = position.take_back() {
        let number = position.moves().len() + 1;
        progress(number);
        let after = later.map(Value::reversed);
        if after == Some(Value::Win) {
            later = after; // A move that leaves a forced win had one to keep.
            continue;
        }
        let mut dice = Dice::seed_from_u64(0);
        let advice = share(number).and_then(|budget| assess(&position, budget, &mut dice));
        later = advice.and_then(|advice| advice.value);
        match (advice, later, after) {
            (Some(advice), Some(before), Some(after)) if after < before => {
                mistakes.push(Mistake {
                    number,
                    position: position.clone(),
                    played,
                    better: advice.best,
                    before,
                    after,
                });
            }
            (_, Some(_), Some(_)) | (_, Some(Value::Loss), None) => {}
            _ => unproved.push(number),
        }
    }
    mistakes.reverse();
    unproved.reverse();
    Review { mistakes, unproved }
}
