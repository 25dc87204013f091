//! The only file that names every kind of player.

use crate::computer::Computer;
use crate::flags::FlagError;
use crate::human::Human;
use crate::player::{Player, Seat};

/// A seat called `name`, for the kind of player that was typed after a flag.
pub fn seat(name: &str, kind: &str) -> Result<Seat, FlagError> {
    let player: Box<dyn Player> = match kind {
        "human" => Box::new(Human),
        "computer" => Box::new(Computer::new()),
        _ => return Err(FlagError::bad_value(kind, "human or computer")),
    };
    let name = name.to_owned();
    Ok(Seat { name, player })
}
