//! The position as the protocol has it: two sets of stones, in no order.
//!
//! A [`Board`] lets in only alternate moves, but a manager may set up any
//! number of stones for either side. The side that is short is then given
//! *spare* stones, where they touch the fewest lines that hold a real one.
//! Leaving out the other side's surplus instead could hide a four.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use board::{Board, Rules, RulesError, Size, WinRule};
use square::Place;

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
    #[error("one side has too many more stones than the other for a board this full")]
    TooUneven,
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
        let (mut own, mut other) = (self.of(Side::Brain), self.of(Side::Opponent));
        let own_short = other.len().saturating_sub(own.len() + 1);
        let other_short = own.len().saturating_sub(other.len());
        let spares = self.spares(own_short + other_short)?;
        let failure = match spares.is_empty() {
            true => StoneError::Over,
            false => StoneError::TooUneven,
        };
        if own_short > 0 { &mut own } else { &mut other }.extend(spares);

        // Counted back from the brain's turn, the opponent moved last.
        let mut board = Board::new(self.rules);
        for moves_left in (0..own.len() + other.len()).rev() {
            let side = if moves_left % 2 == 0 { &other } else { &own };
            board
                .play(side[moves_left / 2])
                .map_err(|_| StoneError::Over)?;
        }
        match board.outcome() {
            None => Ok(board),
            Some(_) if board.winner().is_some() => Err(StoneError::Over),
            Some(_) => Err(failure),
        }
    }

    fn of(&self, side: Side) -> Vec<Place> {
        let stones = self.sides.iter().filter(|&(_, &owner)| owner == side);
        stones.map(|(&place, _)| place).collect()
    }

    /// `count` empty squares, away from the stones and from each other.
    fn spares(&self, count: usize) -> Result<Vec<Place>, StoneError> {
        let mut spares = Vec::new();
        if count == 0 {
            return Ok(spares);
        }
        let size = self.rules.size();
        let index = |place| size.number_of(place) - 1;
        // How often each square shares a winning line with a stone.
        let mut weights = vec![0_u32; size.area()];
        let weigh = |weights: &mut [u32], stone| {
            let in_line = self
                .rules
                .lines_through(stone)
                .flat_map(|line| line.places());
            in_line.for_each(|place| weights[index(place)] += 1);
        };
        self.sides
            .keys()
            .for_each(|&stone| weigh(&mut weights, stone));

        let centre = size.centre();
        let distance = |place: Place| place.x.abs_diff(centre.x) + place.y.abs_diff(centre.y);
        let empty = size
            .places()
            .filter(|place| !self.sides.contains_key(place));
        let mut queue: BinaryHeap<_> = empty.map(|at| (Reverse(0), distance(at), at)).collect();
        while spares.len() < count {
            let (Reverse(queued), distance, place) = queue.pop().ok_or(StoneError::TooUneven)?;
            if queued < weights[index(place)] {
                queue.push((Reverse(weights[index(place)]), distance, place));
            } else {
                weigh(&mut weights, place);
                spares.push(place);
            }
        }
        Ok(spares)
    }
}
