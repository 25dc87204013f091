//! The Erdős–Selfridge potential: a sum that can prove the attack too weak.
//!
//! Give a line with `n` gaps the weight `1 / 2^n`, and a square the weight of
//! the lines through it. A defender's mark removes its square's weight from
//! the total; an attacker's mark adds its square's weight. If the defender
//! always takes the heaviest square, the attacker cannot add more than was just
//! removed. So a total below 1 on the defender's turn stays below 1, while a
//! completed line would weigh 1 by itself.

use super::position::{Position, Role};
use super::proof::Proof;
use super::squares::{Spot, Squares};

/// The weight of a completed line. Whole numbers keep the sums exact.
const COMPLETE: u32 = 1 << 20;

/// The weight of one side's lines, in all and through each square.
#[derive(Debug)]
pub(super) struct Potential {
    total: u32,
    through: [u32; Squares::CAPACITY],
}

impl Potential {
    pub(super) fn of(position: &Position, role: Role) -> Potential {
        let mut potential = Potential {
            total: 0,
            through: [0; Squares::CAPACITY],
        };
        for gaps in position.gaps(role) {
            let weight = weight(gaps);
            potential.total += weight;
            for spot in gaps.spots() {
                potential.through[spot.index()] += weight;
            }
        }
        potential
    }

    pub(super) fn through(&self, spot: Spot) -> u32 {
        self.through[spot.index()]
    }

    /// The defender's proof, if this potential of the attacker's is too low.
    pub(super) fn refutation(&self, position: &Position) -> Option<Proof> {
        if self.total >= COMPLETE {
            return None;
        }
        let zone: Squares = position.gaps(Role::Attacker).collect();
        let heaviest = zone.spots().max_by_key(|&spot| self.through(spot))?;
        let proof = Proof::new(Role::Defender, zone);
        match position.turn {
            Role::Defender => Some(proof.starting_with(heaviest)),
            Role::Attacker => (self.total + self.through(heaviest) < COMPLETE).then_some(proof),
        }
    }
}

/// Rounded up for very long lines, which errs on the attacker's side.
fn weight(gaps: Squares) -> u32 {
    COMPLETE >> gaps.len().min(COMPLETE.ilog2() as usize)
}
