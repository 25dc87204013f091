//! Whatever chooses a move. It is lent a board, and cannot change it.

mod action;
mod computer;
mod console;
mod expert;
mod human;
mod minimax;
mod player;

pub use action::Action;
pub use computer::Computer;
pub use console::{Console, Script, Terminal};
pub use expert::Expert;
pub use human::Human;
pub use player::Player;
