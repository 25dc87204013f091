//! Shares the work on a question between the two searches. Each is sound alone,
//! so the first answer stands.
//!
//! Df-pn finds wins far sooner, and draws too where lines are short. Where
//! they are long, pairings settle most positions, and the plain search reaches
//! those sooner. Either can be wrong for a position, so they take turns, each
//! twice as long as the last, and each reads the other's proofs in the table.

use super::position::{Position, Role};
use super::proof::Proof;
use super::search::MaskSearch;
use crate::base::{Limit, Meter, Share, Spent};

/// The positions in a first turn.
const FIRST_TURN: u64 = 4_000;

/// Up to this many, turns are equal.
const EQUAL_TURN: u64 = 16_000;

/// Beyond that, the likelier search gets up to this many times the other's.
const FAVOUR: u64 = 16;

/// A line with this many gaps is long.
const LONG: usize = 5;

impl MaskSearch {
    /// Proves who succeeds in `position`.
    pub(super) fn answer(&mut self, position: Position, meter: &mut Meter) -> Result<Proof, Spent> {
        // Df-pn's guesses know nothing of limits.
        if position.limit != Limit::NONE {
            return self.solve(position, meter);
        }
        let has_long_lines = position.gaps(Role::Attacker).any(|gaps| gaps.len() >= LONG);
        let mut turn = FIRST_TURN;
        loop {
            let lesser = turn.min(EQUAL_TURN).max(turn / FAVOUR);
            let (plain_nodes, dfpn_nodes) = if has_long_lines {
                (turn, lesser)
            } else {
                (lesser, turn)
            };
            let proof = meter
                .lend(Share::nodes(plain_nodes), |meter| {
                    self.solve(position.clone(), meter)
                })
                .or_else(|_| {
                    meter.lend(Share::nodes(dfpn_nodes), |meter| {
                        self.dfpn(&position, meter)
                    })
                });
            if proof.is_ok() {
                return proof;
            }
            meter.spend(0)?;
            turn = turn.saturating_mul(2);
        }
    }
}
