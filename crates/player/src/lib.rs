//! Whoever chooses the moves.
//!
//! **Owns** the [`Player`] trait, with [`Human`] and [`Computer`]; the [`Console`] and
//! the [`Notation`] that a human uses; and each [`Strategy`] that a computer may.
//!
//! **Must not know** skins, scores or files. `Human` passes the word `undo` on, and
//! has no idea what it means.
//!
//! **Rejected:** a `Human` that owns its input. Two humans share one keyboard, and in
//! Rust a value has one owner. Instead the game lends the console to one player at a
//! time, in a [`Turn`], and the borrow checker sees that nobody speaks out of turn.

mod action;
mod computer;
mod console;
mod human;
mod minimax;
mod notation;
mod player;
mod strategy;
mod turn;

pub use action::{Action, Command};
pub use computer::{Computer, Level};
pub use console::{Console, Script};
pub use human::{Answer, Human};
pub use minimax::Minimax;
pub use notation::{Naming, Notation, join_or};
pub use player::Player;
pub use strategy::{Random, Strategy, WinOrBlock};
pub use turn::{Budget, Dice, Turn};
