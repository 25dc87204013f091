//! The only file that names every kind of player.

use player::{Computer, Expert, Human, Player};

use crate::flags::FlagError;

/// The kind of player that was typed after `--x` or `--o`.
pub fn named(kind: &str) -> Result<Box<dyn Player>, FlagError> {
    match kind {
        "human" => Ok(Box::new(Human)),
        "computer" => Ok(Box::new(Computer::new())),
        "expert" => Ok(Box::new(Expert)),
        _ => Err(FlagError::bad_value(kind, "human, computer or expert")),
    }
}
