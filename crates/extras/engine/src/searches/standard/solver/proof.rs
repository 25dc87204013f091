//! An answer, with the *zone* of squares that it depends on.
//!
//! A proof claims more than who succeeds: the winner still succeeds if every
//! free square outside the zone is handed to the loser. So once one move has
//! lost, every other move outside that proof's zone loses too, untried.
//!
//! Zones are built from the leaves up. Where the winner moves, the zone is
//! that move and the zone after it. Where the loser moves, it is the union of
//! the zones that refute its moves, since one of them answers each move.

use super::position::{Position, Role};
use super::squares::{Spot, Squares};

/// Who succeeds in a position, and what that takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    pub(super) winner: Role,
    pub(super) zone: Squares,
    /// The winner's move, if it is to move and the proof names one.
    pub(super) best: Option<Spot>,
}

impl Proof {
    pub(super) fn new(winner: Role, zone: Squares) -> Proof {
        Proof {
            winner,
            zone,
            best: None,
        }
    }

    /// The proof one move earlier, where the winner plays `spot`.
    pub(super) fn starting_with(self, spot: Spot) -> Proof {
        Proof {
            zone: self.zone | spot,
            best: Some(spot),
            ..self
        }
    }

    /// The proof one move earlier, in `position`, where `block` is forced.
    pub(super) fn before_block(self, position: &Position, block: Spot) -> Proof {
        if self.winner == position.turn {
            self.starting_with(block)
        } else {
            // The block is only forced while the mover cannot win instead.
            Proof::new(self.winner, self.zone | block).outrunning(position, 2)
        }
    }

    pub(super) fn relying_on(mut self, squares: Squares) -> Proof {
        self.zone |= squares;
        self
    }

    /// Widens the zone to hold `count` gaps of each of the loser's lines, or
    /// all that it has. A proof that wins a race needs this: with the squares
    /// outside the zone, the loser might otherwise get there first.
    pub(super) fn outrunning(mut self, position: &Position, count: usize) -> Proof {
        for gaps in position.gaps(self.winner.other()) {
            let missing = count.saturating_sub((gaps & self.zone).len());
            self.zone |= (gaps - self.zone)
                .spots()
                .take(missing)
                .collect::<Squares>();
        }
        self
    }
}
