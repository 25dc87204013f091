//! A match, and the loop that plays it. It names no kind of player, skin or variant.

mod game;
mod matches;
mod round;
mod seat;

pub use game::Game;
pub use matches::Match;
pub use seat::Seat;
