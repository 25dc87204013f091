//! The rules of play. It knows nothing of players or of pictures.

mod board;
mod referee;
mod rules;
mod variant;
mod view;

pub use board::Board;
pub use referee::{MoveError, Outcome};
pub use rules::{Rules, RulesError};
pub use variant::{Standard, Variant};
