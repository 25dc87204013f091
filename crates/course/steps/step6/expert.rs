use crate::action::Action;
use crate::board::Board;
use crate::console::Console;
use crate::minimax::{Value, try_move};
use crate::player::Player;

/// On a board of over nine squares there is no time to look to the very end. There it
/// looks only at its own move and the reply, which is enough to win or to block.
const SHORT_DEPTH: usize = 2;

/// A player that looks ahead. On 3x3 it cannot lose.
#[derive(Clone)]
pub struct Expert;

impl Player for Expert {
    fn choose(&mut self, _: &str, board: &Board, _: &mut dyn Console) -> Action {
        let places = board.legal_moves();
        let is_small = board.rules().width() * board.rules().height() <= 9;
        let depth = if is_small { places.len() } else { SHORT_DEPTH };

        // Even a lost game needs a move, so begin with the first free square.
        let Some(mut best_place) = places.first().copied() else {
            return Action::Resign;
        };
        let mut best = Value::Loss;
        for place in places {
            let value = try_move(board, place, depth);
            if value > best {
                best = value;
                best_place = place;
            }
        }
        Action::Play(best_place)
    }
}
