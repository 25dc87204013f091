use board::Board;
use player::{Action, Console, Player};

/// A place at the table: who sits there, and what they are called.
#[derive(Clone)]
pub struct Seat {
    name: String,
    player: Box<dyn Player>,
}

impl Seat {
    pub fn new(name: &str, player: Box<dyn Player>) -> Seat {
        let name = name.to_owned();
        Seat { name, player }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn choose(&mut self, board: &Board, console: &mut dyn Console) -> Action {
        self.player.choose(&self.name, board, console)
    }
}
