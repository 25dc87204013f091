use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::action::Action;
use crate::board::Board;
use crate::console::Console;
use crate::player::Player;

/// A player that picks any legal square.
#[derive(Clone)]
pub struct Computer {
    /// A source of random numbers, which changes each time that it is rolled.
    dice: SmallRng,
}

impl Computer {
    pub fn new() -> Computer {
        let dice = rand::make_rng();
        Computer { dice }
    }
}

impl Player for Computer {
    fn choose(&mut self, _: &str, board: &Board, _: &mut dyn Console) -> Action {
        // This `choose` comes from `rand`. It picks one item of a list.
        match board.legal_moves().choose(&mut self.dice) {
            Some(place) => Action::Play(*place),
            None => Action::Resign,
        }
    }
}
