//! The heuristic search with any numbers, and how the command line names those.

use std::fs;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use board::Board;
use engine::tuning::{self, Heuristic, Knobs, Network, Tuning};
use engine::{Budget, Dice, Limits};
use player::Strategy;
use square::Place;

use crate::contest;

/// The search does its sums in 16 bits.
const KNOB_RANGE: RangeInclusive<i16> = -200..=2000;

/// One side of a match: this build's heuristic search, without the provers.
#[derive(Debug)]
pub struct Entrant {
    limits: Limits,
    pub tuning: Tuning,
    /// With its table of the game so far.
    search: Mutex<Option<Box<Heuristic>>>,
}

/// A clone has played no move.
impl Clone for Entrant {
    fn clone(&self) -> Entrant {
        Entrant {
            search: Mutex::default(),
            ..*self
        }
    }
}

impl Strategy for Entrant {
    fn name(&self) -> String {
        "heuristic".to_owned()
    }

    fn pick(&self, board: &Board, _budget: Budget, dice: &mut Dice) -> Option<Place> {
        let mut search = self.search.lock().unwrap_or_else(PoisonError::into_inner);
        let search = search.get_or_insert_with(|| Box::new(Heuristic::tuned(self.tuning)));
        Some(tuning::opinion(search, board, self.limits, dice)?.best)
    }
}

/// A limit, then any settings, with commas between: `100ms,futility=70`.
impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let (limit, settings) = text.split_once(',').unwrap_or((text, ""));
        let entrant = Entrant {
            limits: Limits::new(contest::budget(limit)?, Default::default()),
            tuning: Tuning::default(),
            search: Mutex::default(),
        };
        entrant.with(settings)
    }
}

impl Entrant {
    /// The same, but for any `settings`, which have commas between.
    pub fn with(&self, settings: &str) -> Result<Entrant> {
        let mut entrant = self.clone();
        for setting in settings.split_terminator(',') {
            match setting.split_once('=').unwrap_or((setting, "")) {
                ("network", "none") => entrant.tuning.network = None,
                ("network", path) => entrant.tuning.network = Some(read_network(path)?),
                ("threads", count) => {
                    let count = count.parse().context("threads takes a number from 1")?;
                    entrant.limits = entrant.limits.with_threads(count);
                }
                (name, value) => {
                    turn(&mut entrant.tuning.network_knobs, name, value)?;
                    turn(&mut entrant.tuning.rating_knobs, name, value)?;
                }
            }
        }
        Ok(entrant)
    }
}

/// It is leaked, as it is needed until the program ends.
fn read_network(path: &str) -> Result<&'static Network> {
    let file = fs::read(path).with_context(|| format!("cannot read {path}"))?;
    let wrong = || format!("{path} is not the size of a network of this build");
    Ok(Box::leak(Box::new(
        Network::read(&file).with_context(wrong)?,
    )))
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
            ("10ms,lait=3", "no knob \"lait\", only defence_ply, late,"),
            ("10ms,late", "late takes a number"),
            ("10ms,gap=30000", "to 2000"),
            ("10ms,network=missing.bin", "cannot read missing.bin"),
            ("10ms,network=Cargo.toml", "not the size"),
            ("10ms,threads=0", "from 1"),
        ];
        for (text, cause) in faults {
            let error = text.parse::<Entrant>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
