//! Chance, which a seed repeats.

use rand::SeedableRng;

pub use player::Dice;

/// For where the choice among equal moves does not matter.
pub(crate) fn any_dice() -> Dice {
    Dice::seed_from_u64(0)
}
