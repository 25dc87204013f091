// This file is `matches.rs` because `match` is a keyword, and cannot name a module.

use crate::action::Action;
use crate::board::Board;
use crate::player::Seat;
use crate::square::Mark;

/// Everything that `undo` must put back. It prints nothing.
#[derive(Clone)]
pub struct Match {
    pub board: Board,
    pub x: Seat,
    pub o: Seat,
}

impl Match {
    pub fn name_of(&self, mark: Mark) -> &str {
        match mark {
            Mark::X => &self.x.name,
            Mark::O => &self.o.name,
        }
    }

    /// Lends the board to the player whose turn it is.
    pub fn ask_player(&mut self) -> Action {
        match self.board.turn() {
            Mark::X => self.x.player.choose(&self.board),
            Mark::O => self.o.player.choose(&self.board),
        }
    }
}
