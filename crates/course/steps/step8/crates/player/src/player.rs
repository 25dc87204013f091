use board::Board;
use dyn_clone::DynClone;

use crate::action::Action;
use crate::console::Console;

/// Anything that can take a turn, and can be cloned.
pub trait Player: DynClone {
    fn choose(&mut self, name: &str, board: &Board, console: &mut dyn Console) -> Action;
}

dyn_clone::clone_trait_object!(Player);
