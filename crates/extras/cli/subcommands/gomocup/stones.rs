//! The position as the protocol has it: the stones of two sides, in the order that they came.

use board::{Board, Rules, RulesError, Size, WinRule};
use square::{Mark, Place};
use variants::Known;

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
    pub(super) fn other(self) -> Side {
        match self {
            Side::Brain => Side::Opponent,
            Side::Opponent => Side::Brain,
        }
    }
}

/// The stones on a board for five in a row.
#[derive(Clone, Debug)]
pub(super) struct Stones {
    rules: Rules,
    stones: Vec<(Place, Side)>,
    is_taken: Vec<bool>,
}

impl Stones {
    pub(super) fn new(size: Size) -> Result<Stones, RulesError> {
        Ok(Stones {
            rules: Rules::new(size, WinRule::InARow(5))?,
            stones: Vec::new(),
            is_taken: vec![false; size.area()],
        })
    }

    /// An empty board of the same size.
    pub(super) fn cleared(&self) -> Stones {
        Stones {
            rules: self.rules,
            stones: Vec::new(),
            is_taken: vec![false; self.is_taken.len()],
        }
    }

    pub(super) fn count(&self) -> usize {
        self.stones.len()
    }

    pub(super) fn put(&mut self, place: Place, side: Side) -> Result<(), StoneError> {
        let size = self.rules.size();
        if !size.contains(place) {
            return Err(StoneError::OffTheBoard(place));
        }
        if std::mem::replace(&mut self.is_taken[size.number_of(place) - 1], true) {
            return Err(StoneError::Taken(place));
        }
        self.stones.push((place, side));
        Ok(())
    }

    pub(super) fn remove(&mut self, place: Place) -> Result<(), StoneError> {
        let found = self.stones.iter().position(|stone| stone.0 == place);
        self.stones.remove(found.ok_or(StoneError::Empty(place))?);
        self.is_taken[self.rules.size().number_of(place) - 1] = false;
        Ok(())
    }

    /// Gives the stones to the two sides in turn, so that `next` is to move.
    pub(super) fn deal(&mut self, next: Side) {
        let sides = [next.other(), next].into_iter().cycle();
        self.stones
            .iter_mut()
            .rev()
            .zip(sides)
            .for_each(|(stone, side)| stone.1 = side);
    }

    /// A board with these stones, on which it is the brain's turn. The first of them is Black's.
    pub(super) fn to_board(&self, variant: Known) -> Result<Board, StoneError> {
        let rules = self.rules.with_variant(variant.variant());
        let rules = rules.expect("each rule of the protocol is five in a row for two");
        let black = self.stones.first().map_or(Side::Brain, |stone| stone.1);
        let mark = |side| {
            if side == black {
                Mark::FIRST
            } else {
                Mark::SECOND
            }
        };

        let marks = self.stones.iter().map(|&(place, side)| (place, mark(side)));
        // `put` has checked each stone, so a refusal means that both sides have five.
        match Board::set_up(rules, marks.collect(), mark(Side::Brain)) {
            Ok(board) if board.outcome().is_none() => Ok(board),
            _ => Err(StoneError::Over),
        }
    }
}
