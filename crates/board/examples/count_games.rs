//! Plays every possible game of 3x3, and counts how they end.
//!
//! `cargo run --example count_games`

use std::collections::BTreeMap;

use board::{Board, Rules};
use square::Mark;

/// How many games each mark has won; `None` counts the draws.
type Tally = BTreeMap<Option<Mark>, u64>;

/// One board serves the whole tree: make a move, look further, take it back.
fn walk(board: &mut Board, tally: &mut Tally) {
    if board.outcome().is_some() {
        *tally.entry(board.winner()).or_default() += 1;
        return;
    }
    for place in board.size().places() {
        // The board refuses a taken square, so there is no need to look first.
        if board.play(place).is_ok() {
            walk(board, tally);
            board.take_back();
        }
    }
}

fn main() {
    let mut tally = Tally::new();
    walk(&mut Board::new(Rules::default()), &mut tally);

    println!("{:>6} games", tally.values().sum::<u64>());
    println!("{:>6} won by X", tally[&Some(Mark::FIRST)]);
    println!("{:>6} won by O", tally[&Some(Mark::SECOND)]);
    println!("{:>6} drawn", tally[&None]);
}
