//! Which puzzle comes next.

use anyhow::{Context, Result};
use board::{Rules, WinRule};
use chrono::NaiveDate;
use engine::Puzzle;
use variants::RulesExt;

/// The next puzzle has the next seed, so each day gets a run of its own.
const SEEDS_A_DAY: u64 = 1000;

/// A run of puzzles, each from the next seed.
pub struct Ladder {
    pub rules: Rules,
    pub seed: u64,
    /// How many moves of the solver's this one takes.
    pub length: usize,
    /// No puzzle is to be longer. Unless it is above `length`, they get no harder.
    pub longest: usize,
}

impl Ladder {
    pub fn make(&self) -> Result<Puzzle> {
        Puzzle::make(self.rules, self.length, self.seed).with_context(|| {
            let (variant, size, win) = (
                self.rules.variant().name(),
                self.rules.size(),
                self.rules.win(),
            );
            format!(
                "cannot make a win in {} for {variant} on {size} with --win {win}",
                self.length
            )
        })
    }

    /// The next one, which is a move longer if this one `was_solved` and the rules hold such a one.
    pub fn next(&mut self, was_solved: bool) -> Result<Puzzle> {
        self.seed = self.seed.wrapping_add(1);
        if was_solved && self.can_climb() {
            if let Ok(harder) = Puzzle::make(self.rules, self.length + 1, self.seed) {
                self.length += 1;
                return Ok(harder);
            }
            self.longest = self.length;
        }
        self.make()
    }

    pub fn can_climb(&self) -> bool {
        self.length < self.longest
    }

    /// The flags that bring this puzzle back.
    pub fn flags(&self) -> String {
        if self.length == usual_length(self.rules) {
            return format!("--seed {}", self.seed);
        }
        format!("--seed {} --in {}", self.seed, self.length)
    }
}

/// Where marks vanish and a line takes four or more, a seat's newest marks show which
/// line it is making so early that longer wins are hardly ever forced.
pub fn usual_length(rules: Rules) -> usize {
    match rules.win() {
        WinRule::InARow(4..) if rules.marks_vanish() => 2,
        _ => 3,
    }
}

/// The seed of the first puzzle of `day`.
pub fn seed_of(day: NaiveDate) -> u64 {
    u64::from(day.to_epoch_days().unsigned_abs()) * SEEDS_A_DAY
}
