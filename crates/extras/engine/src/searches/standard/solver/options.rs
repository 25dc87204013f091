//! The moves that the side to move has yet to try, and what refuted the rest.
//!
//! Both searches keep their accounts here, so they differ only in the order of
//! their work. A move is struck out when it loses to a fork, or lies outside
//! the zone that refuted another. With none left, the other side has a proof.

use super::position::Position;
use super::proof::Proof;
use super::squares::Squares;
use super::threats::{Fork, Threats};

/// What is left to the side to move in one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    untried: Squares,
    /// What the refutations so far depend on.
    zone: Squares,
    faces_fork: bool,
}

impl Options {
    /// For a position in which no threat is waiting to be completed or blocked.
    pub(super) fn of(position: &Position, threats: &Threats) -> Options {
        let (mut untried, mut zone) = (position.free, Squares::NONE);
        for spot in threats.facing.forking.spots() {
            let fork = Fork::at(position, position.turn.other(), spot);
            zone |= fork.zone;
            untried &= fork.stops | threats.own.forcing;
        }
        Options {
            untried,
            zone,
            faces_fork: !threats.facing.forking.is_empty(),
        }
    }

    pub(super) fn untried(&self) -> Squares {
        self.untried
    }

    /// Takes in the other side's proof after one of the moves. That square is
    /// taken, so it is not in the zone and drops out too.
    pub(super) fn strike_out(&mut self, refutation: Proof) {
        self.untried &= refutation.zone;
        self.zone |= refutation.zone;
    }

    /// The other side's proof, once no move is untried.
    pub(super) fn exhausted(&self, position: &Position) -> Proof {
        debug_assert!(self.untried.is_empty());
        let proof = Proof::new(position.turn.other(), self.zone);
        if self.faces_fork {
            // A fork only decides while the untried moves make no threat.
            proof.outrunning(position, 3)
        } else {
            proof
        }
    }
}
