use std::any::Any;

use board::Board;
use dyn_clone::DynClone;
use rand::seq::IndexedRandom;
use square::Place;

use crate::{Budget, Dice};

/// A way to pick a move. A [`Computer`](crate::Computer) holds one.
pub trait Strategy: DynClone + Any {
    /// What players call it.
    fn name(&self) -> String;

    /// A legal move; `None` if there is none.
    fn pick(&self, board: &Board, budget: Budget, dice: &mut Dice) -> Option<Place>;
}

dyn_clone::clone_trait_object!(Strategy);

/// Takes any legal move.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl Strategy for Random {
    fn name(&self) -> String {
        "easy".to_owned()
    }

    fn pick(&self, board: &Board, _budget: Budget, dice: &mut Dice) -> Option<Place> {
        // This `choose` is from the `rand` package. It borrows one item of the list.
        board.legal_moves().choose(dice).copied()
    }
}

/// Wins if it can, else blocks a threat, and else takes any move.
#[derive(Clone, Copy, Debug)]
pub struct WinOrBlock;

impl Strategy for WinOrBlock {
    fn name(&self) -> String {
        "medium".to_owned()
    }

    fn pick(&self, board: &Board, budget: Budget, dice: &mut Dice) -> Option<Place> {
        if let Some(win) = winning_move(board) {
            return Some(win);
        }
        // Any move shows where the next seat could then win, unless it is the block itself.
        let any = Random.pick(board, budget, dice)?;
        let mut after = board.clone();
        after.play(any).ok()?;
        match winning_move(&after) {
            Some(threat) if board.check_move(threat).is_ok() => Some(threat),
            Some(_) | None => Some(any),
        }
    }
}

/// It asks the board, and does not count marks in lines, so it is right in every variant.
fn winning_move(board: &Board) -> Option<Place> {
    let mover = board.turn();
    let mut board = board.clone();
    for place in board.legal_moves() {
        if board.play(place).is_ok() && board.winner() == Some(mover) {
            return Some(place);
        }
        board.take_back();
    }
    None
}
