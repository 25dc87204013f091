//! Choosing a move as a person does at a glance, with no looking ahead.

use board::{Board, Direction};
use rand::RngExt;
use rand::seq::IndexedRandom;
use square::Place;

use crate::base::{Dice, Survey};

/// However undecided, a glance takes one of this many most promising squares.
/// So a mistake is a plausible move, and never one far from the play.
const MAX_CONSIDERED: usize = 8;

/// How much more often a diagonal is overlooked than a row or a column.
const DIAGONAL_FACTOR: u32 = 2;

/// How well somebody sees a board at a glance.
///
/// A glance wins or blocks at once if it notices the line, and otherwise takes
/// a promising square. It errs in two human ways: by overlooking a line, and by
/// misjudging which of several good-looking squares is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eye {
    overlooks: u32,
    misjudges: u32,
}

impl Eye {
    /// An eye that `overlooks` this percentage of rows and columns, and twice
    /// that of diagonals. It passes over the best-looking square for the next,
    /// and that for the next, `misjudges` percent of the time.
    pub fn new(overlooks: u32, misjudges: u32) -> Eye {
        Eye {
            overlooks,
            misjudges,
        }
    }

    /// The move that catches this eye; `None` if play has ended.
    pub fn glance(self, board: &Board, dice: &mut Dice) -> Option<Place> {
        if board.outcome().is_some() {
            return None;
        }
        let survey = Survey::taken(board, &mut |way| self.misses(way, dice));
        if let Some(urgent) = survey.urgent_places() {
            return urgent.choose(dice).copied();
        }

        // Nobody passes over a safe move for one that they can see loses.
        let considered = survey.most_sensible(MAX_CONSIDERED);
        let passes = (1..considered.len()).take_while(|_| happens(self.misjudges, dice));
        considered.get(passes.count()).copied()
    }

    fn misses(self, direction: Direction, dice: &mut Dice) -> bool {
        let factor = match direction {
            Direction::Across | Direction::Down => 1,
            Direction::DownLeft | Direction::DownRight => DIAGONAL_FACTOR,
        };
        happens(self.overlooks.saturating_mul(factor), dice)
    }
}

fn happens(percent: u32, dice: &mut Dice) -> bool {
    dice.random_ratio(percent.min(100), 100)
}
