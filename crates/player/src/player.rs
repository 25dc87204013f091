use std::any::Any;
use std::io;

use dyn_clone::DynClone;

use crate::{Action, Turn};

/// Anything that can take a turn. The game asks them all in the same way.
// `Any` lets code outside these crates, such as saving, ask which type a player has.
pub trait Player: DynClone + Any {
    /// Decides what to do. An error ends the game for everybody, so it is only for a
    /// console that has failed. To lose just the round, resign.
    fn choose(&mut self, turn: Turn) -> io::Result<Action>;

    /// Whether a person is choosing. Such a player is shown the board, may give commands,
    /// and is asked again after a mistake, where any other forfeits the round.
    fn is_interactive(&self) -> bool {
        false
    }

    /// A word or two to put after its name, when a match begins.
    fn description(&self) -> Option<String> {
        None
    }
}

// `dyn Player` values differ in size, so each is kept in a `Box`: a pointer that owns
// what it points at. That is how one list can hold both humans and computers.
//
// A match can be cloned, boxes and all. But `Clone::clone` returns `Self`, whose size a
// `dyn Player` does not know, so the trait cannot require `Clone`. It requires `DynClone`,
// which every `Clone` type has, and this line makes `Box<dyn Player>` cloneable with it.
dyn_clone::clone_trait_object!(Player);
