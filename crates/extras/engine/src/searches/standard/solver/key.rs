//! The name of a position in the table.
//!
//! A key holds the free squares, and for each role the squares that its open
//! lines cover. A covered square is free or holds that role's mark, so every
//! line of the arena that lies within the cover is open, and the key gives the
//! lines back. At most it adds lines that were dropped for making no
//! difference. Equal keys therefore mean equal answers.
//!
//! Marks on no open line are left out, so positions that differ only in those
//! share a key.

use super::position::{Position, Role, Side};
use super::squares::Squares;
use super::symmetry::Symmetry;
use crate::base::Limit;

/// An odd number with well-mixed bits: 2^64 divided by the golden ratio.
const HASH_MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;

/// All that the answer to a position depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    /// The free squares, the attacker's cover and the defender's.
    sets: [Squares; 3],
    attacker: Side,
    turn: Role,
    limit: Limit,
}

impl Key {
    /// The least key among the images of `position`, and which of `symmetries`
    /// leads to it, if that takes one.
    pub(super) fn least(position: &Position, symmetries: &[Symmetry]) -> (Key, Option<usize>) {
        let cover = |lines: &[Squares]| lines.iter().copied().collect();
        let plain = [
            position.free,
            cover(&position.attack),
            cover(&position.defence),
        ];
        let (mut sets, mut used) = (plain, None);
        for (index, symmetry) in symmetries.iter().enumerate() {
            // The first set alone rules most images out.
            if symmetry.image(position.free) <= sets[0] {
                let image = plain.map(|set| symmetry.image(set));
                if image < sets {
                    (sets, used) = (image, Some(index));
                }
            }
        }
        let key = Key {
            sets,
            attacker: position.attacker,
            turn: position.turn,
            limit: position.limit,
        };
        (key, used)
    }

    pub(super) fn hash(&self) -> u64 {
        let limit = u64::from(self.limit.moves().wrapping_add(1));
        let seed = limit << 2 | (self.attacker as u64) << 1 | self.turn as u64;
        self.sets.iter().fold(seed << 56, |hash, set| {
            let product = u128::from(hash ^ set.bits()) * HASH_MULTIPLIER;
            (product >> 64) as u64 ^ product as u64
        })
    }
}
