use crate::action::Action;
use crate::board::Board;

/// Anything that can take a turn.
pub trait Player {
    fn choose(&mut self, board: &Board) -> Action;
}

/// A place at the table: who sits there, and what they are called.
pub struct Seat {
    pub name: String,
    pub player: Box<dyn Player>,
}
