//! Which move to try first. The order changes the time, never the answer.
//!
//! The attacker wants the square where its potential is heaviest. So does the
//! defender, which minds most the lines that cross other heavy ones, for those
//! make forks and leave no room for pairs. It also counts its own lines, at
//! half their weight: its threats make the attacker spend moves on blocking.
//!
//! A move that makes a threat leaves a single reply, so it is cheap to look
//! into, and gets a bonus.

use std::cmp::Reverse;

use super::position::{Position, Role};
use super::potential::{COMPLETE, Potential, weight};
use super::squares::{Spot, Squares};

/// How good each square looks to the side to move.
#[derive(Debug)]
pub(super) struct Promise([u64; Squares::CAPACITY]);

impl Promise {
    pub(super) fn of(position: &Position, attack: &Potential, forcing: Squares) -> Promise {
        let mut promise = Promise([0; Squares::CAPACITY]);
        for spot in position.free.spots() {
            promise.0[spot.index()] = attack.through(spot.index()).into();
        }
        if position.turn == Role::Defender {
            promise.add_crossings(position, attack);
            promise.add_own_lines(position);
        }
        for spot in forcing.spots() {
            promise.0[spot.index()] += promise.0[spot.index()] / 2;
        }
        promise
    }

    /// Credits each gap of an attacker's line with twice the line's weight,
    /// times that of the lines which meet it at its other gaps.
    fn add_crossings(&mut self, position: &Position, attack: &Potential) {
        for gaps in position.gaps(Role::Attacker) {
            let own = weight(gaps.len());
            let crossing = |spot: Spot| u64::from(attack.through(spot.index()) - own);
            let all: u64 = gaps.spots().map(crossing).sum();
            for spot in gaps.spots() {
                let elsewhere = all - crossing(spot);
                self.0[spot.index()] += 2 * u64::from(own) * elsewhere / u64::from(COMPLETE);
            }
        }
    }

    fn add_own_lines(&mut self, position: &Position) {
        for gaps in position.gaps(Role::Defender) {
            let half = u64::from(weight(gaps.len()) / 2);
            gaps.spots().for_each(|spot| self.0[spot.index()] += half);
        }
    }

    /// Among equals, the one that lay on most lines in the arena.
    pub(super) fn best_of(&self, candidates: Squares) -> Option<Spot> {
        candidates
            .spots()
            .min_by_key(|spot| Reverse(self.0[spot.index()]))
    }

    /// The `candidates`, best first.
    pub(super) fn ranking(&self, mut candidates: Squares) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let best = self.best_of(candidates)?;
            candidates = candidates - best;
            Some(best)
        })
    }
}
