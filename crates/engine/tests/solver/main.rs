//! Holds the solver to plain minimax, to solved positions and to published values.

mod conduct;
mod known;
mod random;

use board::{Board, Rules};
use engine::{Budget, Dice};
use rand::SeedableRng;

/// More than any position in these tests needs.
fn ample() -> Budget {
    Budget::nodes(20_000_000)
}

fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

fn board(size: &str, win: &str, moves: &str) -> Board {
    let rules = Rules::new(size.parse().unwrap(), win.parse().unwrap());
    let mut board = Board::new(rules.unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}
