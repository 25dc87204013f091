use board::{Board, Outcome};
use rand::seq::IndexedRandom;
use square::{Mark, Place};

use crate::{Budget, Dice, Strategy, WinOrBlock};

/// About how many positions this search visits in a second, when it is not optimised.
const NODES_PER_SECOND: f64 = 100_000.0;

/// How good a position is for us. A win is positive, and larger the sooner it comes.
/// Zero is a draw, or no result within sight.
type Value = isize;

/// Tries a move, assumes the best reply, and takes the move back. We pick the maximum
/// value, and every rival picks the minimum.
#[derive(Clone, Copy, Debug)]
pub struct Minimax;

impl Strategy for Minimax {
    fn name(&self) -> String {
        "hard".to_owned()
    }

    fn pick(&self, board: &Board, budget: Budget, dice: &mut Dice) -> Option<Place> {
        let depth = depth_within(budget, board);
        if depth < 2 {
            return WinOrBlock.pick(board, budget, dice); // It would not even see a reply.
        }
        Minimax::best_moves(board, depth).choose(dice).copied()
    }
}

impl Minimax {
    /// The moves that do best, looking `depth` moves ahead. With [`Board::moves_left`]
    /// as the depth, this is perfect play for two seats.
    pub fn best_moves(board: &Board, depth: usize) -> Vec<Place> {
        let us = board.turn();
        let mut board = board.clone();
        let mut best_value = Value::MIN;
        let mut best_moves = Vec::new();
        for place in board.legal_moves() {
            let value = value_of_move(place, &mut board, us, depth);
            if value > best_value {
                best_value = value;
                best_moves.clear();
            }
            if value == best_value {
                best_moves.push(place);
            }
        }
        best_moves
    }
}

fn value_of_move(place: Place, board: &mut Board, us: Mark, depth: usize) -> Value {
    board.play(place).expect("the board listed it as legal");
    let value = value_of_position(board, us, depth.saturating_sub(1));
    board.take_back();
    value
}

fn value_of_position(board: &mut Board, us: Mark, depth: usize) -> Value {
    let prize = 1 + depth as Value;
    match board.outcome() {
        Some(Outcome::Won(win)) if win.mark() == us => return prize,
        Some(Outcome::Won(_)) => return -prize,
        Some(Outcome::Drawn) => return 0,
        None if depth == 0 => return 0,
        None => {}
    }
    let mut values = Vec::new();
    for place in board.legal_moves() {
        values.push(value_of_move(place, board, us, depth));
    }
    let best = if board.turn() == us {
        values.into_iter().max()
    } else {
        values.into_iter().min()
    };
    best.unwrap_or(0)
}

/// Each move that is looked ahead multiplies the positions by the squares that are left.
fn depth_within(budget: Budget, board: &Board) -> usize {
    let limit = match budget {
        Budget::Time(time) => time.as_secs_f64() * NODES_PER_SECOND,
        Budget::Nodes(nodes) => nodes as f64,
    };
    let mut nodes = 1.0;
    for depth in 0..board.moves_left() {
        // One square fewer each time, unless marks are removed. Two at least, so that this ends.
        nodes *= board.free_count().min(board.moves_left() - depth).max(2) as f64;
        if nodes > limit {
            return depth;
        }
    }
    board.moves_left()
}
