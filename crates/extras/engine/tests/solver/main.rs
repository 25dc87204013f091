//! Holds the solver to plain minimax, to solved positions and to published values.

mod conduct;
mod gravity;
mod insight;
mod known;
mod random;
mod threads;
mod ultimate;
mod unknown_rules;
mod variants;

use ::variants::Known;
use board::{Board, Rules};
use engine::{Advice, Dice, Insight, Limits, Scope, examine};
use rand::SeedableRng;
use square::Place;

/// More than any position in these tests needs.
fn ample() -> Limits {
    Limits::nodes(20_000_000)
}

fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

/// The value of the position, and of every move.
fn analyze(board: &Board, limits: Limits, dice: &mut Dice) -> Option<Insight> {
    examine(board, Scope::All, limits, dice, &mut |_| {})
}

/// The best move, from a search that goes on to prove the value.
fn verdict(board: &Board, limits: Limits, dice: &mut Dice) -> Option<Advice> {
    Some(examine(board, Scope::Best, limits, dice, &mut |_| {})?.advice)
}

fn board(size: &str, win: &str, moves: &str) -> Board {
    variant("standard", size, win, moves)
}

fn after(board: &Board, place: Place) -> Board {
    let mut next = board.clone();
    next.play(place).unwrap();
    next
}

fn variant(name: &str, size: &str, win: &str, moves: &str) -> Board {
    let rules = Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap();
    let known: Known = name.parse().unwrap();
    let mut board = Board::new(rules.with_variant(known.variant()).unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}
