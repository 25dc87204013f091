//! Tells what changes to a search are worth, from level openings, in as few games as will do.

use std::fmt;

use anyhow::Result;
use board::Rules;
use rand::RngExt;
use rayon::prelude::*;

use crate::contest;
use crate::entrant::Entrant;
use crate::openings::dice_for;

/// The Elo points that a point of score is worth, near an even match.
const ELO_PER_SCORE: f64 = 1600.0 / std::f64::consts::LN_10;
/// A sequential test tells a gain of so many Elo points from none,
const GAIN: f64 = 20.0;
/// and errs 1 time in 20 if it stops at this logarithm of the likelihood ratio.
const SURE: f64 = 2.94;
/// It is asked after each so many openings.
const OPENINGS_PER_LOOK: usize = 50;

/// One side's score from each of some openings, played from both sides.
#[derive(Default)]
pub struct Scores(Vec<f64>);

impl Scores {
    /// The mean, and its variance.
    pub fn mean(&self) -> (f64, f64) {
        let count = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / count;
        let squares = self.0.iter().map(|score| (score - mean).powi(2));
        (mean, squares.sum::<f64>() / count.powi(2))
    }

    /// Whether that side is the stronger, once that is clear: the *sequential probability ratio test*.
    fn verdict(&self) -> Option<bool> {
        let ((mean, variance), gain) = (self.mean(), GAIN / ELO_PER_SCORE);
        let ratio = gain * (mean - 0.5 - gain / 2.0) / variance;
        (ratio.abs() > SURE).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mean, variance) = self.mean();
        let elo = 400.0 * (mean / (1.0 - mean)).log10();
        let margin = 1.96 * variance.sqrt() * ELO_PER_SCORE / (4.0 * mean * (1.0 - mean));
        let games = 2 * self.0.len();
        write!(
            out,
            "{:.1}% of {games} games, {elo:+.0} ± {margin:.0} Elo",
            100.0 * mean
        )
    }
}

/// The first entrant's scores from so many `openings`, or from fewer if it `stops_early`.
pub fn compare(
    entrants: &[Entrant; 2],
    rules: Rules,
    openings: usize,
    stops_early: bool,
    seed: u32,
) -> Result<Scores> {
    let mut scores = Scores::default();
    for first in (0..openings).step_by(OPENINGS_PER_LOOK) {
        let score = |number| contest::score(entrants.clone(), rules, &mut dice_for(seed, number));
        let numbers = first..openings.min(first + OPENINGS_PER_LOOK);
        scores.0.extend(
            numbers
                .into_par_iter()
                .map(score)
                .collect::<Result<Vec<_>>>()?,
        );
        if stops_early && scores.verdict().is_some() {
            break;
        }
    }
    Ok(scores)
}

/// The scores of each of `changes` to `player`, all from the same games: a *factorial design*.
/// At each opening, each change goes to one side or the other at random.
pub fn screen(
    player: &Entrant,
    changes: &[String],
    rules: Rules,
    openings: usize,
    seed: u32,
) -> Result<Vec<Scores>> {
    let play = |number| {
        let dice = &mut dice_for(seed, number);
        let (mut entrants, mut sides) = ([player.clone(), player.clone()], Vec::new());
        for change in changes {
            let side = dice.random_range(0..2);
            entrants[side] = entrants[side].with(change)?;
            sides.push(side);
        }
        let score = contest::score(entrants, rules, dice)?;
        Ok(Vec::from_iter(
            sides.into_iter().map(|side| [score, 1.0 - score][side]),
        ))
    };
    let rows: Vec<_> = (0..openings)
        .into_par_iter()
        .map(play)
        .collect::<Result<_>>()?;
    let of_change = |change| Scores(rows.iter().map(|row: &Vec<f64>| row[change]).collect());
    Ok((0..changes.len()).map(of_change).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gomoku() -> Rules {
        Rules::usual("15".parse().unwrap())
    }

    #[test]
    fn the_sequential_test_waits_until_a_result_is_clear() {
        let verdict = |scores: &[f64], times| Scores(scores.repeat(times)).verdict();
        assert_eq!(verdict(&[1.0, 0.5, 0.5, 0.0, 1.0], 10), None);
        assert_eq!(verdict(&[1.0, 0.5, 0.5, 0.0, 1.0], 100), Some(true));
        assert_eq!(verdict(&[1.0, 0.0], 100), None);
        assert_eq!(verdict(&[1.0, 0.0], 1000), Some(false));
        let text = Scores([1.0, 0.5].repeat(50)).to_string();
        assert_eq!(text, "75.0% of 200 games, +191 ± 45 Elo");
    }

    #[test]
    fn a_clear_match_stops_early() {
        let entrants = ["200", "2"].map(|it| Entrant::new(it, gomoku()).unwrap());
        let scores = compare(&entrants, gomoku(), 1000, true, 1).unwrap();
        assert_eq!((scores.verdict(), scores.0.len()), (Some(true), 50));
    }

    #[test]
    fn a_screen_blames_the_change_that_loses() {
        let changes = ["aspiration=25", "network=none"].map(String::from);
        let player = Entrant::new("200", gomoku()).unwrap();
        let scores = screen(&player, &changes, gomoku(), 50, 1).unwrap();
        let [harmless, harmful] = [0, 1].map(|change| scores[change].mean().0);
        assert!(harmful < 0.35 && harmless > 0.35, "{harmless}, {harmful}");
    }
}
