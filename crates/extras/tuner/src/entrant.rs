//! One side of a match: a search of this build, with any numbers and without the provers.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use board::{Board, Rules};
use engine::tuning::ultimate::{self, AlphaBeta, Position};
use engine::tuning::{self, Heuristic};
use engine::{Budget, Dice, Limits};
use player::Strategy;
use square::Place;

use crate::numbers::Numbers;
use crate::ultimate::MEMORY;

#[derive(Debug)]
pub struct Entrant {
    limits: Limits,
    pub numbers: Numbers,
    /// With its table of the game so far.
    heuristic: Mutex<Option<Box<Heuristic>>>,
}

impl Entrant {
    /// Reads a limit, then any settings, with commas between: `100ms,futility=70`.
    pub fn new(text: &str, rules: Rules) -> Result<Entrant> {
        let (limit, settings) = text.split_once(',').unwrap_or((text, ""));
        let entrant = Entrant {
            limits: Limits::new(budget(limit)?, Default::default()),
            numbers: Numbers::built_in(rules),
            heuristic: Mutex::default(),
        };
        entrant.with(settings)
    }

    /// The same, but for any `settings`, which have commas between.
    pub fn with(&self, settings: &str) -> Result<Entrant> {
        let mut entrant = self.clone();
        for setting in settings.split_terminator(',') {
            match (
                setting.split_once('=').unwrap_or((setting, "")),
                self.numbers,
            ) {
                (("threads", count), Numbers::Heuristic(_)) => {
                    let count = count.parse().context("threads takes a number from 1")?;
                    entrant.limits = entrant.limits.with_threads(count);
                }
                ((name, value), _) => entrant.numbers.set(name, value)?,
            }
        }
        Ok(entrant)
    }
}

/// A clone has played no move.
impl Clone for Entrant {
    fn clone(&self) -> Entrant {
        Entrant {
            heuristic: Mutex::default(),
            ..*self
        }
    }
}

impl Strategy for Entrant {
    fn name(&self) -> String {
        "search".to_owned()
    }

    fn pick(&self, board: &Board, _budget: Budget, dice: &mut Dice) -> Option<Place> {
        match self.numbers {
            Numbers::Heuristic(tuning) => {
                let mut kept = self
                    .heuristic
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner);
                let search = kept.get_or_insert_with(|| Box::new(Heuristic::tuned(tuning)));
                Some(tuning::opinion(search, board, self.limits, dice)?.best)
            }
            Numbers::Ultimate(network, knobs) => {
                let search = &mut AlphaBeta::new(network, knobs, MEMORY);
                let opinion = ultimate::opinion(search, &Position::of(board), self.limits, dice)?;
                Some(opinion.best.place())
            }
        }
    }
}

/// Reads `100ms`, or a number of positions.
fn budget(text: &str) -> Result<Budget> {
    let budget = match text.strip_suffix("ms") {
        Some(millis) => millis.parse().map(Duration::from_millis).map(Budget::Time),
        None => text.parse().map(Budget::Nodes),
    };
    budget.with_context(|| format!("{text:?} is not a limit such as 100ms, or 20000 positions"))
}

#[cfg(test)]
mod tests {
    use variants::Known;

    use super::*;
    use crate::trials;

    fn gomoku() -> Rules {
        Rules::usual("15".parse().unwrap())
    }

    fn score(texts: [&str; 2], rules: Rules, openings: usize) -> f64 {
        let entrants = texts.map(|text| Entrant::new(text, rules).unwrap());
        let scores = trials::compare(&entrants, rules, openings, false, 1);
        scores.unwrap().mean().0
    }

    #[test]
    fn the_network_beats_the_ratings_on_the_same_number_of_positions() {
        let score = score(["500", "500,network=none"], gomoku(), 30);
        assert!(score > 0.6, "{score}");
    }

    #[test]
    fn at_ultimate_more_positions_win_more_games() {
        let score = score(["300", "3"], Known::UltimateMajority.usual_rules(), 8);
        assert!(score > 0.7, "{score}");
    }

    #[test]
    fn a_bad_entrant_is_refused_with_the_cause() {
        let (gomoku, ultimate) = (gomoku(), Known::Ultimate.usual_rules());
        let faults = [
            (gomoku, "fast", "not a limit"),
            (gomoku, "1s", "100ms"),
            (gomoku, "1,lait=3", "no knob \"lait\", only defence_ply,"),
            (gomoku, "1,late", "late takes a number"),
            (gomoku, "1,gap=30000", "to 2000"),
            (gomoku, "1,network=missing.bin", "cannot read missing.bin"),
            (gomoku, "1,network=Cargo.toml", "not the size"),
            (gomoku, "1,threads=0", "from 1"),
            (ultimate, "1,late=-1", "from 0.001 to 100"),
            (ultimate, "1,threads=2", "no knob \"threads\", only late,"),
            (ultimate, "1,network=Cargo.toml", "not the size"),
        ];
        for (rules, text, cause) in faults {
            let error = Entrant::new(text, rules).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
