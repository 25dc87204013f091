//! The depth-first search that answers one question.
//!
//! The side to move succeeds if one of its moves does, and fails if all of
//! them do. That is minimax with two values. Everything else here either
//! settles a position without trying moves, or shows that a move need not be
//! tried, and each such rule has a file that says why it is sound.

use super::ordering::Promise;
use super::pairing;
use super::position::{Position, Role};
use super::potential::Potential;
use super::proof::Proof;
use super::squares::{Spot, Squares};
use super::table::TranspositionTable;
use super::threats::{Fork, Threats};
use crate::budget::{Meter, Spent};

/// What the questions about one arena share.
#[derive(Debug)]
pub(super) struct Search {
    table: TranspositionTable,
    visited: u64,
}

impl Search {
    pub(super) fn new(table: TranspositionTable) -> Search {
        Search { table, visited: 0 }
    }

    /// Proves who succeeds in `position`.
    pub(super) fn solve(
        &mut self,
        mut position: Position,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        meter.spend(1)?;
        self.visited += 1;
        let reserved = position.simplify();
        let proof = self.solve_simplified(&position, meter)?;
        Ok(proof.relying_on(reserved.by(proof.winner)))
    }

    fn solve_simplified(&mut self, position: &Position, meter: &mut Meter) -> Result<Proof, Spent> {
        if position.attack.is_empty() {
            return Ok(Proof::new(Role::Defender, Squares::NONE));
        }
        let threats = Threats::of(position);
        if let Some(proof) = threats.verdict(position) {
            return Ok(proof);
        }
        if let Some(block) = threats.forced_block() {
            return self.solve_forced(position, block, meter);
        }

        let address = self.table.address(position);
        if let Some(proof) = self.table.get(&address) {
            return Ok(proof);
        }
        let before = self.visited;
        let attack = Potential::of(position, Role::Attacker);
        let proof = match pairing::refutation(position).or_else(|| attack.refutation(position)) {
            Some(proof) => proof,
            None => self.try_moves(position, &threats, &attack, meter)?,
        };
        self.table.insert(&address, proof, self.visited - before);
        Ok(proof)
    }

    fn solve_forced(
        &mut self,
        position: &Position,
        block: Spot,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        let proof = self.solve(position.after(Some(block)), meter)?;
        Ok(if proof.winner == position.turn {
            proof.starting_with(block)
        } else {
            // The block is only forced while the mover cannot win instead.
            Proof::new(proof.winner, proof.zone | block).outrunning(position, 2)
        })
    }

    fn try_moves(
        &mut self,
        position: &Position,
        threats: &Threats,
        attack: &Potential,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        let (mover, waiter) = (position.turn, position.turn.other());
        let (mut candidates, mut zone) = (position.free, Squares::NONE);
        for spot in threats.facing.forking.spots() {
            let fork = Fork::at(position, waiter, spot);
            zone |= fork.zone;
            candidates &= fork.stops | threats.own.forcing;
        }

        let promise = Promise::of(position, attack, threats.own.forcing);
        while let Some(spot) = promise.best_of(candidates) {
            let proof = self.solve(position.after(Some(spot)), meter)?;
            if proof.winner == mover {
                return Ok(proof.starting_with(spot));
            }
            // `spot` is taken, so it is not in the zone and drops out too.
            candidates &= proof.zone;
            zone |= proof.zone;
        }

        let proof = Proof::new(waiter, zone);
        Ok(if threats.facing.forking.is_empty() {
            proof
        } else {
            // A fork only decides while the untried moves make no threat.
            proof.outrunning(position, 3)
        })
    }
}
