//! The heuristic search with any numbers, and how the command line names those.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use board::Board;
use engine::tuning::{self, Knobs, Tuning};
use engine::{Budget, Dice, Limits};
use player::Strategy;
use square::Place;

use crate::contest;
use crate::parameters::{read_network, read_ratings};

/// The search does its sums in 16 bits.
const KNOB_RANGE: RangeInclusive<i16> = -200..=2000;

/// One side of a match: this build's heuristic search, without the provers.
#[derive(Clone, Copy, Debug)]
pub struct Entrant(pub Budget, pub Tuning<'static>);

impl Strategy for Entrant {
    fn name(&self) -> String {
        "heuristic".to_owned()
    }

    fn pick(&self, board: &Board, _budget: Budget, dice: &mut Dice) -> Option<Place> {
        let limits = Limits::new(self.0, Default::default());
        Some(tuning::search(board, self.1, limits, dice)?.best)
    }
}

/// A limit, then any settings, with commas between: `100ms,futility=70`.
impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let (limit, settings) = text.split_once(',').unwrap_or((text, ""));
        let (budget, mut tuning) = (contest::budget(limit)?, Tuning::default());
        for setting in settings.split_terminator(',') {
            set(&mut tuning, setting)?;
        }
        Ok(Entrant(budget, tuning))
    }
}

/// What is read from a file is leaked, as it is needed until the program ends.
fn set(tuning: &mut Tuning<'static>, setting: &str) -> Result<()> {
    match setting.split_once('=').unwrap_or((setting, "")) {
        ("network", "none") => tuning.network = None,
        ("network", path) => {
            tuning.network = Some(Box::leak(Box::new(read_network(path.as_ref())?)))
        }
        ("ratings", path) => tuning.ratings = Box::leak(Box::new(read_ratings(path.as_ref())?.1)),
        (name, value) => {
            turn(&mut tuning.network_knobs, name, value)?;
            turn(&mut tuning.rating_knobs, name, value)?;
        }
    }
    Ok(())
}

fn turn(knobs: &mut Knobs, name: &str, value: &str) -> Result<()> {
    let mut named = knobs.named();
    let names: Vec<&str> = named.iter().map(|(name, ..)| *name).collect();
    let Some(index) = names.iter().position(|known| *known == name) else {
        bail!("there is no knob {name:?}, only {}", names.join(", "));
    };
    let number = value.parse().ok().filter(|it| KNOB_RANGE.contains(it));
    let (least, most) = KNOB_RANGE.into_inner();
    *named[index].1 =
        number.with_context(|| format!("{name} takes a number from {least} to {most}"))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use board::Rules;

    use super::*;
    use crate::openings::{self, Kind, dice_for};

    fn gomoku() -> Rules {
        Rules::usual("15".parse().unwrap())
    }

    #[test]
    fn the_network_beats_the_ratings_on_the_same_number_of_positions() {
        let entrants: [Entrant; 2] = ["500", "500,network=none"].map(|it| it.parse().unwrap());
        let opening =
            |number| openings::for_a_match(gomoku(), Kind::Patch, &mut dice_for(1, number));
        let score = contest::score(entrants, &Vec::from_iter((0..30).map(opening)), 1).unwrap();
        assert!(score > 0.6, "{score}");
    }

    #[test]
    fn a_bad_entrant_is_refused_with_the_cause() {
        let faults = [
            ("fast", "not a limit"),
            ("1s", "100ms"),
            (
                "10ms,lait=3",
                "no knob \"lait\", only defence_ply, four_ply,",
            ),
            ("10ms,late", "late takes a number"),
            ("10ms,gap=30000", "to 2000"),
            ("10ms,network=missing.bin", "cannot read missing.bin"),
            ("10ms,network=Cargo.toml", "not the size"),
            ("10ms,ratings=Cargo.toml", "in Cargo.toml, Tempo is missing"),
        ];
        for (text, cause) in faults {
            let error = text.parse::<Entrant>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
