//! Turns the knobs of a search, by [SPSA](crate::spsa).

use std::iter::repeat;

use anyhow::Result;
use board::Rules;
use engine::Dice;

use crate::entrant::Entrant;
use crate::{contest, spsa};

/// The knobs that `player` has under `rules` after so many `openings`, as `match` takes them.
pub fn turn(player: &Entrant, rules: Rules, openings: usize, seed: u32) -> Result<String> {
    let count = player.numbers.turned(repeat(0.0)).len();
    let settings = |turns: &[f64]| player.numbers.turned(turns.iter().copied()).join(",");
    let trial = |sides: &[Vec<f64>; 2], dice: &mut Dice| {
        let [first, second] = sides.each_ref().map(|turns| player.with(&settings(turns)));
        contest::score([first?, second?], rules, dice)
    };
    Ok(settings(&spsa::drift(count, openings, seed, &trial)?))
}

#[cfg(test)]
mod tests {
    use variants::Known;

    use super::*;

    #[test]
    fn turned_knobs_are_written_as_a_match_takes_them() {
        let gomoku = Rules::usual("15".parse().unwrap());
        for rules in [gomoku, Known::UltimateMajority.usual_rules()] {
            let player = Entrant::new("20", rules).unwrap();
            let turned = player.numbers.turned(repeat(1.0));
            let read = player.with(&turned.join(",")).unwrap();
            assert_eq!(read.numbers.turned(repeat(0.0)), turned);
            assert_ne!(player.numbers.turned(repeat(0.0)), turned);
            let tuned = turn(&player, rules, 4, 1).unwrap();
            assert!(tuned.contains("late=") && player.with(&tuned).is_ok());
        }
    }
}
