//! The rounds and puzzles that somebody has finished, a line for each.
//! `docs/history.md` describes the format.
//!
//! **Owns** writing those lines, reading them back, and adding them up.
//!
//! **Must not know** the disk or the clock.
//!
//! **Rejected:** a saved game for each round, or one document that holds them
//! all. Either is slow to read at 100,000 rounds, and a document has to be
//! written again whole. A line is only ever added, so a write that fails can
//! spoil no line but its own.

mod line;
mod person;
mod puzzle;
mod reader;
mod round;
mod stats;

pub use line::read_rules;
pub use person::Person;
pub use puzzle::{PuzzleResult, Streak, puzzle_line};
pub use reader::{Unread, for_each_line, without_rounds};
pub use round::{KeptRound, RoundId, round_line, rounds};
pub use stats::{Career, Opponent, Stats, Tally};
