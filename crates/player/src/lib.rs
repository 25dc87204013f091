//! Whoever chooses the moves.
//!
//! **Owns** the [`Player`] trait, with [`Human`] and [`Computer`]; the
//! [`Console`] that a human is reached through; and turning a typed line into
//! an [`Action`].
//!
//! **Must not know** skins, scores or files. `Human` understands the word
//! `undo`, but it is the game that takes a move back.
//!
//! **Rejected:** a `Human` that owns its input. Two humans share one
//! keyboard, so that would need `Rc<RefCell<_>>`. Instead the game lends the
//! console to one player at a time, in a [`Turn`], and the borrow checker sees
//! that nobody speaks out of turn.
//!
//! Read `player.rs`, then `human.rs` and `computer.rs`.

mod action;
mod command;
mod computer;
mod console;
mod human;
mod kind;
mod player;

pub use action::{Action, InputError};
pub use command::Command;
pub use computer::Computer;
pub use console::{Console, Script};
pub use human::{Answer, Human};
pub use kind::{Kind, KindError, Level};
pub use player::{Naming, Player, Turn};
