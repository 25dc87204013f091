//! The result of a game under best play.

use board::Board;

use super::marks::is_over;

/// The result of a two-player game under best play, for the side to move.
/// Better results compare greater. With more seats there is only `Win`, for a
/// move that wins at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The other side can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// This side can force a win.
    Win,
}

impl Value {
    /// The same result, as the other side sees it.
    pub fn reversed(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }

    /// What a finished board for two is worth to the side that would move next.
    pub(crate) fn of_finished(board: &Board) -> Option<Value> {
        if !is_over(board) || board.rules().seats() > 2 {
            return None;
        }
        Some(match board.winner() {
            Some(winner) if winner == board.turn() => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        })
    }
}
