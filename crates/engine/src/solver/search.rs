//! The depth-first search that answers one question.
//!
//! The side to move succeeds if one of its moves does, and fails if all of
//! them do. That is minimax with two values. Everything else here either
//! settles a position without trying moves, or shows that a move need not be
//! tried, and each such rule has a file that says why it is sound.

use super::pairing;
use super::position::{Position, Role};
use super::potential::Potential;
use super::proof::Proof;
use super::squares::Squares;
use super::symmetry::Symmetry;
use super::table::{Key, Table};
use super::threats::{Threats, fork_at};
use crate::budget::{Meter, Spent};

/// What the questions about one arena share.
#[derive(Debug)]
pub(super) struct Search {
    table: Table,
    symmetries: Vec<Symmetry>,
    visited: u64,
}

impl Search {
    pub(super) fn new(symmetries: Vec<Symmetry>, memory: usize) -> Search {
        Search {
            table: Table::new(memory),
            symmetries,
            visited: 0,
        }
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
        let mut proof = self.solve_simplified(&position, meter)?;
        proof.zone |= reserved.by(proof.winner);
        Ok(proof)
    }

    fn solve_simplified(&mut self, position: &Position, meter: &mut Meter) -> Result<Proof, Spent> {
        if position.attack.is_empty() {
            return Ok(Proof::new(Role::Defender, Squares::NONE));
        }
        let (mover, waiter) = (position.turn, position.turn.other());
        let own = Threats::of(position, mover);
        let facing = Threats::of(position, waiter);
        if let Some(spot) = own.winning.first() {
            return Ok(Proof::new(mover, Squares::NONE)
                .starting_with(spot)
                .outrunning(position, 1));
        }
        if facing.winning.has_several() {
            let zone = facing.winning.spots().take(2).collect();
            return Ok(Proof::new(waiter, zone).outrunning(position, 2));
        }
        if let Some(block) = facing.winning.first() {
            let mut proof = self.solve(position.after(Some(block)), meter)?;
            if proof.winner == mover {
                return Ok(proof.starting_with(block));
            }
            proof.zone |= block;
            return Ok(Proof::new(waiter, proof.zone).outrunning(position, 2));
        }
        if let Some(spot) = own.forking.first() {
            let zone = fork_at(position, mover, spot).0;
            return Ok(Proof::new(mover, zone)
                .starting_with(spot)
                .outrunning(position, 2));
        }

        let (key, symmetry) = Key::of(position, &self.symmetries);
        if let Some(proof) = self.table.get(&key) {
            return Ok(symmetry.map_or(proof, |symmetry| symmetry.undo(proof)));
        }
        let symmetry = symmetry.and_then(|it| {
            self.symmetries
                .iter()
                .position(|other| std::ptr::eq(it, other))
        });
        let before = self.visited;
        let proof = self.expand(position, own, facing, meter)?;
        let stored = symmetry.map_or(proof, |index| self.symmetries[index].apply(proof));
        self.table.insert(key, stored, self.visited - before);
        Ok(proof)
    }

    fn expand(
        &mut self,
        position: &Position,
        own: Threats,
        facing: Threats,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        let (mover, waiter) = (position.turn, position.turn.other());
        let attack = Potential::of(position, Role::Attacker);
        if mover == Role::Attacker
            && let Some(proof) = pairing::refutation(position)
        {
            return Ok(proof);
        }
        if let Some(proof) = attack.refutation(position) {
            return Ok(proof);
        }
        let defence = Potential::of(position, Role::Defender);

        let mut candidates = position.free;
        let mut zone = Squares::NONE;
        for spot in facing.forking.spots() {
            let (needed, stops) = fork_at(position, waiter, spot);
            zone |= needed;
            candidates &= stops | own.forcing;
        }
        let promise = |spot| {
            (
                attack.through(spot) + defence.through(spot),
                std::cmp::Reverse(spot),
            )
        };
        while let Some(spot) = candidates.spots().max_by_key(|&spot| promise(spot)) {
            let better = position.dominating(spot) - candidates;
            candidates = candidates - spot;
            if let Some(greater) = (better & zone).first().or(better.first()) {
                zone |= greater;
                continue;
            }
            let proof = self.solve(position.after(Some(spot)), meter)?;
            if proof.winner == mover {
                return Ok(proof.starting_with(spot));
            }
            zone |= proof.zone;
            candidates &= proof.zone;
        }
        let proof = Proof::new(waiter, zone);
        Ok(if facing.forking.is_empty() {
            proof
        } else {
            proof.outrunning(position, 3)
        })
    }
}
