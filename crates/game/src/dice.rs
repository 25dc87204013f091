//! Where every random choice comes from, so that a seed repeats a match.

use engine::Dice;
use rand::{Rng, SeedableRng};

use crate::Match;

impl Match {
    /// Fresh dice for this turn. One long-lived generator would be thrown out
    /// of step by every hint and undo, and would have to be saved.
    pub(crate) fn dice(&self) -> Dice {
        // Give each turn of the match a number of its own: the round goes in
        // the upper 32 bits, and the count of moves in the lower.
        let round = u64::from(self.round_number());
        let moves_made = self.board().moves().len() as u64;
        let turn_number = (round << 32) + moves_made;

        // Scramble the seed before mixing the two with `^`. Otherwise seed 0 at
        // move 1 would roll the same as seed 1 at move 0.
        let scrambled = Dice::seed_from_u64(self.seed).next_u64();
        Dice::seed_from_u64(scrambled ^ turn_number)
    }
}
