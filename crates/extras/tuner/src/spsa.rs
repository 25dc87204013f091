//! Turns many numbers at once, by SPSA (simultaneous perturbation stochastic
//! approximation).
//!
//! For each trial, every number is turned a step up or down at random for one
//! player, and the other way for its opponent. All the numbers then move a
//! little towards the winner's. One that matters drifts, and the rest wander.

use anyhow::Result;
use board::{Board, Rules};
use engine::tuning::{self, Tuning};
use engine::{Budget, Dice, Limits};
use rand::RngExt;
use rayon::prelude::*;

use crate::contest;
use crate::entrant::Entrant;
use crate::openings::{self, dice_for};
use crate::parameters::Parameters;

/// The part of a step that a number moves when one player wins both games of an opening.
const RATE: f64 = 0.03;
/// They can be played side by side.
const OPENINGS_PER_TRIAL: usize = 4;
/// An opening with a greater lead than this, after a search of so many
/// positions, would be won by the same side whatever the numbers.
const LOPSIDED: (i16, u64) = (170, 500);
/// On some boards every opening is lopsided.
const MAX_OPENINGS_TRIED: usize = 20;

/// The numbers that `parameters` have after so many `openings`, as text.
pub fn turn(
    parameters: &dyn Parameters,
    limit: Budget,
    rules: Rules,
    openings: usize,
    seed: u32,
) -> Result<String> {
    let trial = |sides: &[Vec<f64>; 2], dice: &mut Dice| {
        let entrant = |turns| {
            parameters
                .tuning(turns)
                .map(|tuning| Entrant(limit, tuning))
        };
        let entrants = [entrant(&sides[0])?, entrant(&sides[1])?];
        contest::score(entrants, &[fair_opening(rules, dice)], dice.random())
    };
    Ok(parameters.text(&drift(parameters.count(), openings, seed, &trial)?))
}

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

fn fair_opening(rules: Rules, dice: &mut Dice) -> Board {
    let mut opening = openings::for_tuning(rules, dice);
    for _ in 1..MAX_OPENINGS_TRIED {
        let opinion = tuning::search(&opening, Tuning::default(), Limits::nodes(LOPSIDED.1), dice);
        if opinion.is_some_and(|opinion| opinion.lead.abs() < LOPSIDED.0) {
            break;
        }
        opening = openings::for_tuning(rules, dice);
    }
    opening
}

fn plus(turns: &[f64], more: &[f64], times: f64) -> Vec<f64> {
    let sum = |(turn, more): (&f64, &f64)| turn + more * times;
    turns.iter().zip(more).map(sum).collect()
}

#[cfg(test)]
mod tests {
    use board::WinRule;

    use super::*;
    use crate::parameters::{KnobParameters, RatingParameters};

    /// Turning it up gives a search the network, and turning it down takes that away.
    struct Switch;

    impl Parameters for Switch {
        fn count(&self) -> usize {
            1
        }

        fn tuning(&self, turns: &[f64]) -> Result<Tuning<'static>> {
            let mut tuning = Tuning::default();
            tuning.network.take_if(|_| turns[0] < 0.0);
            Ok(tuning)
        }

        fn text(&self, turns: &[f64]) -> String {
            turns[0].to_string()
        }
    }

    fn gomoku() -> Rules {
        Rules::new("15".parse().unwrap(), WinRule::InARow(5)).unwrap()
    }

    #[test]
    fn a_number_drifts_the_way_that_wins() {
        let turned = turn(&Switch, Budget::Nodes(200), gomoku(), 24, 1).unwrap();
        assert!(turned.parse::<f64>().unwrap() > 0.1, "{turned}");
    }

    #[test]
    fn turned_knobs_are_written_as_a_match_takes_them() {
        let (parameters, turns) = (KnobParameters::of(gomoku()), [1.0, -0.5, 2.0]);
        let Ok(Entrant(_, read)) = format!("1,{}", parameters.text(&turns)).parse() else {
            panic!("{}", parameters.text(&turns));
        };
        assert_eq!(
            read.network_knobs,
            parameters.tuning(&turns).unwrap().network_knobs
        );
        assert_ne!(read.network_knobs, Tuning::default().network_knobs);
    }

    #[test]
    fn every_rating_but_the_zeros_is_turned() {
        let parameters =
            RatingParameters::read("../engine/src/shapes/ratings.txt".as_ref()).unwrap();
        let (before, after) = (
            parameters.text(&[]),
            parameters.text(&vec![1.0; parameters.count()]),
        );
        let words = before.split_whitespace().zip(after.split_whitespace());
        let turned: Vec<_> = words.filter(|(before, after)| before != after).collect();
        assert_eq!(turned.len(), parameters.count());
        assert!(turned.len() > 20 && turned.iter().all(|(before, _)| *before != "0"));
        assert!(parameters.tuning(&[1.0]).unwrap().network.is_none());
    }
}
