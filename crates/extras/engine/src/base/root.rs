//! The position that a search starts from.

use std::cell::OnceCell;

use board::Board;
use rand::seq::IndexedRandom;
use square::Place;

use super::dice::Dice;
use super::estimate::Estimate;
use super::finding::Finding;
use super::limits::{Meter, Spent};
use super::marks::is_over;
use super::survey::Survey;
use super::value::Value;

/// Copying or surveying this many squares of a board costs about as much as one position.
const SQUARES_PER_NODE: usize = 8;

/// Spends what it costs to copy or survey `board`.
pub(crate) fn pay_for(board: &Board, meter: &mut Meter) -> Result<(), Spent> {
    meter.spend(1 + (board.size().area() / SQUARES_PER_NODE) as u64)
}

/// A board that has a legal move, with a survey that is taken once, when first wanted.
pub(crate) struct Root<'board> {
    pub(crate) board: &'board Board,
    survey: OnceCell<Survey>,
}

impl<'board> Root<'board> {
    /// `None` if play has ended.
    pub(crate) fn of(board: &'board Board) -> Option<Root<'board>> {
        (!is_over(board)).then(|| Root {
            board,
            survey: OnceCell::new(),
        })
    }

    pub(crate) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::of(self.board))
    }

    /// One seat's loss is another's win only at a table of two.
    pub(crate) fn has_values(&self) -> bool {
        self.board.rules().seats() == 2
    }

    /// Where the seat that moves `turns` from now would win at once.
    pub(crate) fn winning_places(&self, turns: usize) -> Vec<Place> {
        let mark = self.board.rules().mark_after(self.board.turn(), turns);
        self.survey().winning_places(mark)
    }

    /// A win at once, or else a block of the threat that falls due soonest.
    pub(crate) fn forced(&self, dice: &mut Dice) -> Option<Finding> {
        let places = self.survey().urgent_places();
        let threats = self.winning_places(1).len();
        // Under renju the only block may be forbidden.
        let is_lost = threats > 1 || (threats == 1 && places.is_none());
        let places = places.or_else(|| is_lost.then(|| self.survey().best_places()))?;
        let best = *places.choose(dice)?;
        Some(if !self.winning_places(0).is_empty() {
            Finding {
                plies: Some(1),
                ..Finding::proved(best, Value::Win)
            }
        } else if is_lost && self.has_values() {
            Finding {
                plies: Some(2),
                ..Finding::proved(best, Value::Loss)
            }
        } else {
            Finding::guessed(best, Estimate::EVEN)
        })
    }

    /// The board after `place`; `None` if that is not legal, or `meter` is spent.
    pub(crate) fn after(&self, place: Place, meter: &mut Meter) -> Option<Board> {
        pay_for(self.board, meter).ok()?;
        let mut board = self.board.clone();
        board.play(place).ok()?;
        Some(board)
    }

    /// What `place` is worth to the side to move. Unless the move ends the
    /// round, `prove` is asked what the next position is worth to the other side.
    pub(crate) fn value_after(
        &self,
        place: Place,
        meter: &mut Meter,
        prove: impl FnOnce(&Root, &mut Meter) -> Option<Value>,
    ) -> Option<Value> {
        let board = self.after(place, meter)?;
        let value = match Root::of(&board) {
            Some(next) => prove(&next, meter),
            None => Value::of_finished(&board),
        };
        value.map(Value::reversed)
    }
}
