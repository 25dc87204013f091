//! The position as the protocol has it: two sets of stones, in no order.

use std::collections::BTreeMap;

use board::{Board, Rules, RulesError, Size, WinRule};
use square::{Mark, Place};

/// Whose stone it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Brain,
    Opponent,
}

/// Why stones cannot be placed, removed or played on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum StoneError {
    #[error("{},{} is off the board", .0.x, .0.y)]
    OffTheBoard(Place),
    #[error("{},{} is taken", .0.x, .0.y)]
    Taken(Place),
    #[error("{},{} has no stone", .0.x, .0.y)]
    Empty(Place),
    #[error("the game is over")]
    Over,
}

impl Side {
    fn mark(self) -> Mark {
        match self {
            Side::Brain => Mark::FIRST,
            Side::Opponent => Mark::SECOND,
        }
    }
}

/// The stones on a board for five or more in a row.
#[derive(Clone, Debug)]
pub(super) struct Stones {
    rules: Rules,
    sides: BTreeMap<Place, Side>,
}

impl Stones {
    pub(super) fn new(size: Size) -> Result<Stones, RulesError> {
        Ok(Stones {
            rules: Rules::new(size, WinRule::InARow(5))?,
            sides: BTreeMap::new(),
        })
    }

    /// An empty board of the same size.
    pub(super) fn cleared(&self) -> Stones {
        Stones {
            rules: self.rules,
            sides: BTreeMap::new(),
        }
    }

    pub(super) fn put(&mut self, place: Place, side: Side) -> Result<(), StoneError> {
        if !self.rules.size().contains(place) {
            return Err(StoneError::OffTheBoard(place));
        }
        if self.sides.contains_key(&place) {
            return Err(StoneError::Taken(place));
        }
        self.sides.insert(place, side);
        Ok(())
    }

    pub(super) fn remove(&mut self, place: Place) -> Result<(), StoneError> {
        let removed = self.sides.remove(&place);
        removed.map(drop).ok_or(StoneError::Empty(place))
    }

    /// A board with these stones, on which it is the brain's turn.
    pub(super) fn to_board(&self) -> Result<Board, StoneError> {
        let stones = self.sides.iter();
        let marks: Vec<_> = stones.map(|(&place, side)| (place, side.mark())).collect();
        // `put` has checked each stone, so a refusal means that both sides have five.
        match Board::set_up(self.rules, marks.into_iter().collect(), Side::Brain.mark()) {
            Ok(board) if board.outcome().is_none() => Ok(board),
            _ => Err(StoneError::Over),
        }
    }
}
