//! Try every move, and expect the best reply.

use crate::board::Board;
use crate::referee::Outcome;
use crate::square::Place;

/// What a position is worth to one player. The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// What the same position is worth to the other player.
    fn opposite(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}

/// What a move is worth to the player who makes it, looking `depth` moves ahead.
pub fn try_move(board: &Board, place: Place, depth: usize) -> Value {
    let mut after = board.clone();
    after.play(place).expect("only legal places are tried");
    match after.outcome() {
        Some(Outcome::Won(mark)) if mark == board.turn() => Value::Win,
        Some(Outcome::Won(_)) => Value::Loss,
        Some(Outcome::Drawn) => Value::Draw,
        None if depth <= 1 => Value::Draw, // We can see no further, so call it even.
        None => minimax(&after, depth - 1).opposite(),
    }
}

/// What the position is worth to the player whose turn it is.
pub fn minimax(board: &Board, depth: usize) -> Value {
    let mut best = Value::Loss;
    for place in board.legal_moves() {
        let value = try_move(board, place, depth);
        if value > best {
            best = value;
        }
        if best == Value::Win {
            break; // Nothing is better than a win.
        }
    }
    best
}
