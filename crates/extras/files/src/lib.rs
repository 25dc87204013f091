//! Matches as text: what is stored, and what other programs write.
//!
//! **Owns** the [`saved`] game, and the records of other programs; the lines of the
//! [`history`]; and the [`foreign`] ways to write a list of moves or a position.
//!
//! **Must not know** the disk or the clock, or anything private to a match.

pub mod foreign;
pub mod history;
mod replay;
pub mod saved;

pub use replay::{MatchExt, ReplayError};
