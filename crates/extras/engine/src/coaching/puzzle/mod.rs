//! Puzzles: the side to move wins in exactly N moves, by one first move only.
//!
//! | file | job |
//! |---|---|
//! | `problem` | What a puzzle is |
//! | `maker` | Finds one in games played at a glance |
//! | `attempt` | Defends against somebody who is solving one |
//!
//! Both rest on the exact answers of the expert's `Oracle`.

mod attempt;
mod maker;
mod problem;

pub use self::attempt::{Attempt, Reply};
pub use self::problem::{Puzzle, PuzzleError};
