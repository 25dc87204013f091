use crate::action::Action;
use crate::board::Board;
use crate::minimax::{Value, try_move};
use crate::player::Player;

/// On a board bigger than 3x3 there is no time to look to the very end. There it
/// looks only at its own move and the reply, which is enough to win or to block.
const SHORT_DEPTH: usize = 2;

/// A player that looks ahead. On 3x3 it cannot lose.
#[derive(Clone)]
pub struct Expert;

impl Player for Expert {
    fn choose(&mut self, board: &Board) -> Action {
        let places = board.free_places();
        let is_small = board.size().width() <= 3 && board.size().height() <= 3;
        let depth = if is_small { places.len() } else { SHORT_DEPTH };

        // Even a lost game needs a move, so begin with the first free square.
        let Some(mut best_place) = places.first().copied() else {
            return Action::Quit;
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
