//! Where the games start from.

use board::{Board, Rules};
use engine::Survey;
use player::Dice;
use rand::seq::SliceRandom;
use square::Place;

/// How the games begin. Each opening is played from both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Openings {
    /// From the empty board.
    None,
    /// After so many random moves, none of which ends the game or leaves a win at once. Where
    /// there is no such move, the opening stops short.
    Random(usize),
    /// After each of these lists in turn. They are legal, and none ends the game.
    Listed(Vec<Vec<Place>>),
}

impl Openings {
    /// The opening with this `number`, for which `dice` are its own.
    pub(crate) fn board(&self, rules: Rules, number: usize, dice: &mut Dice) -> Board {
        let mut board = Board::new(rules);
        match self {
            Openings::None => {}
            Openings::Random(count) => {
                while board.moves().len() < *count && add_a_move(&mut board, dice) {}
            }
            Openings::Listed(lists) => lists[number % lists.len()]
                .iter()
                .for_each(|&it| _ = board.play(it)),
        }
        board
    }
}

fn add_a_move(board: &mut Board, dice: &mut Dice) -> bool {
    let mut moves = board.legal_moves();
    moves.shuffle(dice);
    moves.into_iter().any(|place| {
        _ = board.play(place);
        let is_open =
            board.outcome().is_none() && Survey::of(board).winning_places(board.turn()).is_empty();
        is_open || board.take_back().is_none()
    })
}
