use dyn_clone::DynClone;

use crate::action::Action;
use crate::board::Board;

/// Anything that can take a turn, and can be cloned.
pub trait Player: DynClone {
    fn choose(&mut self, board: &Board) -> Action;
}

dyn_clone::clone_trait_object!(Player);

/// A place at the table: who sits there, and what they are called.
#[derive(Clone)]
pub struct Seat {
    pub name: String,
    pub player: Box<dyn Player>,
}
