//! Which move to try first. The order changes the time, never the answer.
//!
//! The attacker wants the square where its potential is heaviest. So does the
//! defender, which also counts its own lines: its threats make the attacker
//! spend moves on blocking. A move that makes a threat leaves a single reply,
//! so it is cheap to look into, and gets a bonus.

use std::cmp::Reverse;

use super::position::{Position, Role};
use super::potential::Potential;
use super::squares::{Spot, Squares};

/// How good each square looks to the side to move.
#[derive(Debug)]
pub(super) struct Promise([u32; Squares::CAPACITY]);

impl Promise {
    pub(super) fn of(position: &Position, attack: &Potential, forcing: Squares) -> Promise {
        let defends = position.turn == Role::Defender;
        let defence = defends.then(|| Potential::of(position, Role::Defender));
        let mut promise = [0; Squares::CAPACITY];
        for spot in position.free.spots() {
            let through = |potential: &Potential| potential.through(spot.index());
            let weight = through(attack) + defence.as_ref().map_or(0, through);
            let bonus = if forcing.contains(spot) {
                weight / 2
            } else {
                0
            };
            promise[spot.index()] = weight + bonus;
        }
        Promise(promise)
    }

    /// Among equals, the one that lay on most lines in the arena.
    pub(super) fn best_of(&self, candidates: Squares) -> Option<Spot> {
        candidates
            .spots()
            .min_by_key(|spot| Reverse(self.0[spot.index()]))
    }
}
