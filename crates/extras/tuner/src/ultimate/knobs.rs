//! Turns the knobs of the search for Ultimate, by [SPSA](crate::spsa).

use anyhow::Result;
use engine::Dice;
use engine::tuning::ultimate::Knobs;
use rand::RngExt;
use variants::Known;

use super::entrant::Entrant;
use crate::{contest, openings, spsa};

/// A step multiplies a knob by this.
const STEP: f64 = 1.5;
/// A match has fewer by default, so none of its openings is tuned for.
const OPENING_MOVES: usize = 4;

/// The knobs of `player` after so many `openings`, as `match` takes them.
pub fn turn(player: Entrant, openings: usize, seed: u32) -> Result<String> {
    let Entrant(limit, network, mut start) = player;
    let (rules, count) = (Known::UltimateMajority.usual_rules(), start.named().len());
    let entrant = |turns: &Vec<f64>| Entrant(limit, network, turned(start, turns));
    let trial = |sides: &[Vec<f64>; 2], dice: &mut Dice| {
        let opening = openings::at_random(rules, OPENING_MOVES, dice);
        contest::score(sides.each_ref().map(entrant), &[opening], dice.random())
    };
    let mut knobs = turned(start, &spsa::drift(count, openings, seed, &trial)?);
    Ok(knobs
        .named()
        .map(|(name, value)| format!("{name}={value:.3}"))
        .join(","))
}

fn turned(mut knobs: Knobs, turns: &[f64]) -> Knobs {
    for ((_, value), &turn) in knobs.named().into_iter().zip(turns) {
        *value *= STEP.powf(turn) as f32;
    }
    knobs
}
