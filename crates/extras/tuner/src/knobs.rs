//! Turns the knobs of the heuristic search, by [SPSA](crate::spsa).

use anyhow::Result;
use board::{Rules, WinRule};
use engine::Dice;
use engine::tuning::Knobs;
use rand::RngExt;

use crate::entrant::Entrant;
use crate::{contest, openings, spsa};

/// The knobs that `player` has under `rules` after so many `openings`, as `match` takes them.
pub fn turn(player: &Entrant, rules: Rules, openings: usize, seed: u32) -> Result<String> {
    let mut start = match (rules.win(), player.tuning.network) {
        (WinRule::InARow(5), Some(_)) => player.tuning.network_knobs,
        _ => player.tuning.rating_knobs,
    };
    let count = start.named().len();
    let trial = |[first, second]: &[Vec<f64>; 2], dice: &mut Dice| {
        let entrant = |turns: &[f64]| player.with(&turned(start, turns));
        let entrants = [entrant(first)?, entrant(second)?];
        contest::score(entrants, &[openings::level(rules, dice)], dice.random())
    };
    Ok(turned(start, &spsa::drift(count, openings, seed, &trial)?))
}

/// The settings of `knobs`, each turned by so many of its steps.
fn turned(mut knobs: Knobs, turns: &[f64]) -> String {
    let setting = |((name, value, step), turn): ((&str, &mut i16, i16), &f64)| {
        format!(
            "{name}={}",
            *value + (turn * f64::from(step)).round() as i16
        )
    };
    Vec::from_iter(knobs.named().into_iter().zip(turns).map(setting)).join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turned_knobs_are_written_as_a_match_takes_them() {
        let player: Entrant = "20".parse().unwrap();
        let text = turned(Knobs::FOR_NETWORK, &[1.0, -0.5]);
        assert_ne!(
            player.with(&text).unwrap().tuning.network_knobs,
            Knobs::FOR_NETWORK
        );
        let every_knob = turn(&player, Rules::usual("15".parse().unwrap()), 4, 1).unwrap();
        assert!(every_knob.contains("futility=") && player.with(&every_knob).is_ok());
    }
}
