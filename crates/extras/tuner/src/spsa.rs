//! Turns many numbers at once, by SPSA (simultaneous perturbation stochastic
//! approximation).
//!
//! For each trial, every number is turned a step up or down at random for one
//! player, and the other way for its opponent. All the numbers then move a
//! little towards the winner's. One that matters drifts, and the rest wander.

use anyhow::Result;
use engine::Dice;
use rand::RngExt;
use rayon::prelude::*;

use crate::openings::dice_for;

/// The part of a step that a number moves when one player wins both games of an opening.
const RATE: f64 = 0.03;
/// They can be played side by side.
const OPENINGS_PER_TRIAL: usize = 4;

/// Plays an opening from both sides, between two players whose numbers are each turned
/// by so many steps. Gives the first one's score.
pub type Trial<'a> = dyn Fn(&[Vec<f64>; 2], &mut Dice) -> Result<f64> + Sync + 'a;

/// How many steps each of `count` numbers has moved after so many `openings`.
pub fn drift(count: usize, openings: usize, seed: u32, trial: &Trial) -> Result<Vec<f64>> {
    let mut turns = vec![0.0; count];
    for first in (0..openings).step_by(OPENINGS_PER_TRIAL) {
        let dice = &mut dice_for(!seed, first);
        let way = |_| if dice.random() { 1.0 } else { -1.0 };
        let ways: Vec<f64> = turns.iter().map(way).collect();
        let sides = [1.0, -1.0].map(|side| plus(&turns, &ways, side));
        let lead = |opening| Ok(2.0 * trial(&sides, &mut dice_for(seed, opening))? - 1.0);
        let numbers = first..openings.min(first + OPENINGS_PER_TRIAL);
        let leads: Vec<f64> = numbers.into_par_iter().map(lead).collect::<Result<_>>()?;
        turns = plus(&turns, &ways, RATE * leads.iter().sum::<f64>());
    }
    Ok(turns)
}

fn plus(turns: &[f64], more: &[f64], times: f64) -> Vec<f64> {
    let sum = |(turn, more): (&f64, &f64)| turn + more * times;
    turns.iter().zip(more).map(sum).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_number_that_wins_drifts_far() {
        let trial = |sides: &[Vec<f64>; 2], _: &mut Dice| Ok(f64::from(sides[0][0] < sides[1][0]));
        let turns = drift(2, 400, 1, &trial).unwrap();
        assert!(turns[0] < -10.0 && turns[1].abs() < 4.0, "{turns:?}");
    }
}
