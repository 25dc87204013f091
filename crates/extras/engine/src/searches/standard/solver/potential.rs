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

/// The weight of a completed line. Whole numbers keep the sums exact, and the
/// 256 lines that an arena can hold still fit in 32 bits.
pub(super) const COMPLETE: u32 = 1 << 24;

/// The weight of a line with `gaps` gaps. It is rounded up for very long lines,
/// which errs on the attacker's side.
pub(super) fn weight(gaps: usize) -> u32 {
    COMPLETE >> gaps.min(COMPLETE.ilog2() as usize)
}

/// The weight of one side's lines, in all and through each square. The search
/// keeps its squares in an array, and a wide board in a `Vec`.
#[derive(Clone, Debug)]
pub(super) struct Potential<Weights = [u32; Squares::CAPACITY]> {
    total: u32,
    through: Weights,
}

impl<Weights: AsRef<[u32]> + AsMut<[u32]>> Potential<Weights> {
    /// No lines yet. `zeros` has one for each square.
    pub(super) fn empty(zeros: Weights) -> Self {
        Potential {
            total: 0,
            through: zeros,
        }
    }

    /// Adds a line with `count` gaps, on the squares that `gaps` numbers.
    pub(super) fn add_line(&mut self, count: usize, gaps: impl Iterator<Item = usize>) {
        let weight = weight(count);
        self.total += weight;
        for gap in gaps {
            self.through.as_mut()[gap] += weight;
        }
    }

    pub(super) fn total(&self) -> u32 {
        self.total
    }

    /// The weight of the lines through `square`.
    pub(super) fn through(&self, square: usize) -> u32 {
        self.through.as_ref()[square]
    }

    /// Whether the defender holds if it is to move.
    pub(super) fn is_too_low(&self) -> bool {
        self.total < COMPLETE
    }

    /// Whether the defender holds when the attacker is about to add `added`,
    /// and the defender has just removed `removed`.
    pub(super) fn stays_too_low(&self, added: u32, removed: u32) -> bool {
        self.total + added - removed < COMPLETE
    }

    /// The most that one mark can add or remove.
    pub(super) fn heaviest(&self) -> u32 {
        self.through.as_ref().iter().copied().max().unwrap_or(0)
    }
}

impl Potential {
    pub(super) fn of(position: &Position, role: Role) -> Potential {
        let mut potential = Potential::empty([0; Squares::CAPACITY]);
        for gaps in position.gaps(role) {
            potential.add_line(gaps.len(), gaps.spots().map(Spot::index));
        }
        potential
    }

    /// The defender's proof, if this potential of the attacker's is too low.
    pub(super) fn refutation(&self, position: &Position) -> Option<Proof> {
        if !self.is_too_low() {
            return None;
        }
        let zone: Squares = position.gaps(Role::Attacker).collect();
        let weight = |spot: &Spot| self.through(spot.index());
        let heaviest = zone.spots().max_by_key(weight)?;
        let proof = Proof::new(Role::Defender, zone);
        match position.turn {
            Role::Defender => Some(proof.starting_with(heaviest)),
            Role::Attacker => self.stays_too_low(weight(&heaviest), 0).then_some(proof),
        }
    }
}
