//! What one look shows under rules that the engine does not know. It makes each
//! move on a copy of the `Board`, so all that it reports is true.

use board::Board;
use square::Place;

use super::super::sort;

/// About how many replies are tried in search of one that wins. Where that does
/// not cover every move, a blunder may be missed.
const MAX_REPLIES: usize = 800;

/// The legal moves that stand out, each kind in reading order.
#[derive(Default)]
pub(super) struct Trial {
    pub(super) winning: Vec<Place>,
    pub(super) losing: Vec<Place>,
    /// Those that lose at once, or let the next seat win at once.
    pub(super) blunders: Vec<Place>,
}

impl Trial {
    pub(super) fn of(board: &Board) -> Trial {
        let (mover, mut moves) = (board.turn(), board.legal_moves());
        sort::places(&mut moves);
        let (mut board, mut trial) = (board.clone(), Trial::default());
        // A reply that wins after one move mostly wins after the others too. It
        // takes two full looks to find it, for the first move may be the block.
        let mut punishments: Vec<Place> = Vec::new();
        let mut full_looks = (MAX_REPLIES / moves.len().max(1)).max(2);
        for place in moves {
            if board.play(place).is_err() {
                continue;
            }
            if board.winner() == Some(mover) {
                trial.winning.push(place);
            } else if board.winner().is_some() {
                trial.losing.push(place);
                trial.blunders.push(place);
            } else if punishments.iter().any(|&reply| wins(&mut board, reply)) {
                trial.blunders.push(place);
            } else if full_looks > 0 {
                let mut replies = board.legal_moves().into_iter();
                match replies.find(|&reply| wins(&mut board, reply)) {
                    Some(reply) => {
                        punishments.push(reply);
                        trial.blunders.push(place);
                    }
                    None => full_looks -= 1,
                }
            }
            board.take_back();
        }
        trial
    }
}

/// Whether `place` is legal, and wins for the seat to move.
fn wins(board: &mut Board, place: Place) -> bool {
    let mover = board.turn();
    if board.play(place).is_err() {
        return false;
    }
    let has_won = board.winner() == Some(mover);
    board.take_back();
    has_won
}
