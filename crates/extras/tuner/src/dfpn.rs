//! Turns the weights that steer the solver's df-pn, by SPSA.
//!
//! Each step nudges every weight up or down at random, searches one position with
//! that and with the opposite nudge, and moves towards whichever took fewer
//! positions.

use anyhow::{Context, Result};
use board::{Board, Rules, WinRule};
use engine::tuning::{self, Weights};
use engine::{Dice, Limits};
use rand::RngExt;

/// The share of a nudge that is kept if it makes a search e times quicker, or more.
const RATE: f32 = 0.2;

/// A search that is cut short counts as this many times as long.
const PENALTY: f32 = 1.5;

/// Sizes and opening moves with four in a row: hard wins, and hard draws.
const POSITIONS: [(&str, &str); 12] = [
    ("7x4", ""),
    ("8x4", "c2"),
    ("8x4", "d2"),
    ("8x4", ""),
    ("8x4", "d2 e3"),
    ("9x4", "d2 d3"),
    ("9x4", "d2 e2"),
    ("9x4", "e2 d3"),
    ("9x4", "e2 e3"),
    ("9x4", "e2 e4"),
    ("10x4", "e2 e3"),
    ("10x4", "e2 f3"),
];

/// Each weight, with the size of its nudge.
fn knobs(weights: &mut Weights) -> [(&mut f32, f32); 19] {
    [
        (&mut weights.attackers_turn, 0.6),
        (&mut weights.defenders_turn, 0.6),
        (&mut weights.fork, 0.6),
        (&mut weights.square, 0.03),
        (&mut weights.potential, 0.4),
        (&mut weights.attackers_pair, 0.2),
        (&mut weights.defenders_pair, 0.2),
        (&mut weights.defenders_triple, 0.06),
        (&mut weights.gain, 1.5),
        (&mut weights.threat, 0.5),
        (&mut weights.menace, 0.4),
        (&mut weights.counterplay, 0.25),
        (&mut weights.counter_threat, 0.5),
        (&mut weights.least_refutation, 0.07),
        (&mut weights.holding_per_point, 0.07),
        (&mut weights.holding, 0.4),
        (&mut weights.holding_per_loss, 1.2),
        (&mut weights.attacks_share, 0.04),
        (&mut weights.defences_share, 0.1),
    ]
}

fn nudged(mut weights: Weights, signs: &[f32], share: f32) -> Weights {
    for ((weight, nudge), sign) in knobs(&mut weights).into_iter().zip(signs) {
        *weight += share * sign * nudge;
    }
    weights
}

/// The logarithm of the positions that it takes to say if the first player wins.
fn cost(weights: Weights, (size, moves): (&str, &str), limits: Limits) -> Result<f32> {
    let mut board = Board::new(Rules::new(size.parse()?, WinRule::InARow(4))?);
    for name in moves.split_whitespace() {
        board.play(name.parse()?)?;
    }
    let searched =
        tuning::dfpn(&board, weights, limits).context("too few positions to read a board")?;
    Ok(searched
        .map_or_else(|visited| PENALTY * visited as f32, |visited| visited as f32)
        .ln())
}

/// The geometric mean of the positions that a search takes.
pub fn mean_positions(weights: Weights, limits: Limits) -> Result<f32> {
    let costs = POSITIONS.iter().map(|&it| cost(weights, it, limits));
    Ok((costs.sum::<Result<f32>>()? / POSITIONS.len() as f32).exp())
}

/// `weights` after so many `steps`, in which each search has `limits`.
pub fn turn(
    mut weights: Weights,
    steps: usize,
    limits: Limits,
    dice: &mut Dice,
) -> Result<Weights> {
    for position in POSITIONS.into_iter().cycle().take(steps) {
        let signs = knobs(&mut weights).map(|_| if dice.random() { 1.0 } else { -1.0 });
        let [ahead, behind] =
            [1.0, -1.0].map(|way| cost(nudged(weights, &signs, way), position, limits));
        weights = nudged(weights, &signs, RATE * (behind? - ahead?).clamp(-1.0, 1.0));
    }
    Ok(weights)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_step_goes_the_way_that_takes_fewer_positions() {
        let (limits, dice) = (Limits::nodes(200_000), &mut Dice::seed_from_u64(1));
        let mut turned = turn(Weights::TUNED, 1, limits, dice).unwrap();
        let mut tuned = Weights::TUNED;
        let pairs = knobs(&mut turned).into_iter().zip(knobs(&mut tuned));
        let signs: Vec<f32> = pairs.map(|(new, old)| (*new.0 - *old.0).signum()).collect();
        let [taken, left] =
            [1.0, -1.0].map(|way| cost(nudged(tuned, &signs, way), POSITIONS[0], limits).unwrap());
        assert!(taken < left, "{taken} against {left}");
    }
}
