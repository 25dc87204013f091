//! What a match asks of a player, under any rules.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use board::Board;
use engine::{Dice, Limits};
use square::Place;

/// What one move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time(Duration),
    Nodes(u64),
}

impl Limit {
    pub fn limits(self) -> Limits {
        match self {
            Limit::Time(time) => Limits::time(time),
            Limit::Nodes(nodes) => Limits::nodes(nodes),
        }
    }
}

impl FromStr for Limit {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Limit> {
        let limit = match text.strip_suffix("ms") {
            Some(millis) => millis.parse().map(Duration::from_millis).map(Limit::Time),
            None => text.parse().map(Limit::Nodes),
        };
        limit.with_context(|| format!("{text:?} is not a limit such as 100ms, or 20000 positions"))
    }
}

/// An entrant that is seated for one game.
pub trait Mover {
    /// Called before its clock starts.
    fn get_ready(&mut self) {}

    /// `board` is unfinished, and continues the one that was last passed.
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Result<Place>;
}

/// Somebody who can enter a match.
pub trait Seat: Sync {
    /// Seats it for a game in which its first turn is on `board`.
    fn seat(&self, board: &Board) -> Result<Box<dyn Mover>>;
}
