//! Seats the players at a board, and runs the game.
//!
//! **Owns** a [`Round`]; a [`Match`] with its [`Table`] and [`Score`]; and
//! the turn loop and the commands, in [`Game`].
//!
//! **Must not know** flags, the real terminal or the real disk. It reaches
//! them through [`Console`](player::Console) and [`Files`].
//!
//! **Rejected:** one `Game` class that holds the board, the score and the
//! printing, as the exercise ends up with. Here a `Match` is plain state that
//! prints nothing, so it can be cloned for `undo` and written to a file, and
//! `Game` is the conversation around it.
//!
//! Read `round.rs`, `seat.rs`, `table.rs` and `matches.rs` for the state. Then
//! read `response.rs` and `game.rs` for the turn loop, and then `commands.rs`.

mod announce;
mod between_rounds;
mod coaching;
mod commands;
mod files;
mod game;
mod history;
mod length;
mod matches;
mod response;
mod round;
mod score;
mod screen;
mod seat;
mod settings;
mod skins;
mod table;

pub use announce::describe_rules;
pub use files::{FileError, Files};
pub use game::Game;
pub use length::Length;
pub use matches::Match;
pub use round::{Ending, Round, Step, StepError};
pub use score::Score;
pub use seat::{Name, Seat};
pub use table::{Table, TableError};

// Runs the snippets of the tour as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/tour.md")]
mod tour {}
