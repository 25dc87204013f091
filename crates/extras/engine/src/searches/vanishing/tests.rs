//! Holds the analysis to a plain search of the `Board`, to the limit of the round.

use std::collections::HashMap;

use board::{Board, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use square::Place;
use variants::Known;

use super::Retrograde;
use crate::base::{Dice, Limits, Meter, Value};

/// Minimax with a memory. A win is worth 1 more than the moves that it leaves unmade.
#[derive(Default)]
struct Plain(HashMap<(Vec<Place>, usize), isize>);

impl Plain {
    fn score_of(&mut self, board: &mut Board, place: Place) -> isize {
        board.play(place).unwrap();
        let on_board = board.size().area() - board.free_count();
        let key = (
            board.moves()[board.moves().len() - on_board..].to_vec(),
            board.moves_left(),
        );
        let score = match self.0.get(&key) {
            _ if board.winner().is_some() => 1 + board.moves_left() as isize,
            Some(&score) => score,
            None => -self.score(board),
        };
        self.0.insert(key, score);
        board.take_back();
        score
    }

    fn score(&mut self, board: &mut Board) -> isize {
        let moves = board.legal_moves().into_iter();
        moves
            .map(|place| self.score_of(board, place))
            .max()
            .unwrap_or(0)
    }
}

#[test]
fn values_lengths_and_moves_are_those_of_a_plain_search() {
    let dice = &mut Dice::seed_from_u64(1);
    let (mut seen, mut saved_by_the_limit) = (HashMap::new(), 0);
    // On the larger boards a plain search reaches only the last moves.
    for (size, win, reach) in [
        ("3x2", "2", 100),
        ("6x1", "2", 100),
        ("7x1", "3", 100),
        ("4x2", "3", 20),
        ("3x3", "3", 12),
    ] {
        let rules = Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap();
        let rules = rules.with_variant(Known::Vanishing.variant()).unwrap();
        let (mut analysis, mut plain) = (Retrograde::for_rules(rules).unwrap(), Plain::default());
        while analysis
            .finish(&mut Meter::start(Limits::nodes(50)))
            .is_err()
        {}
        for _ in 0..20 {
            let mut board = Board::new(rules);
            while board.outcome().is_none() {
                if board.moves_left() <= reach {
                    let (found, score) = (
                        analysis.best_move(&board, dice).unwrap(),
                        plain.score(&mut board),
                    );
                    let value =
                        [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize];
                    let plies = (score != 0).then(|| board.moves_left() + 1 - score.unsigned_abs());
                    assert_eq!(
                        (found.value, found.plies),
                        (Some(value), plies),
                        "{:?}",
                        board.moves()
                    );
                    assert_eq!(
                        plain.score_of(&mut board, found.best),
                        score,
                        "{:?}",
                        board.moves()
                    );
                    *seen.entry(value).or_insert(0) += 1;
                    let unlimited = analysis.result(&super::Position::of(&board), 100).0;
                    saved_by_the_limit += usize::from(unlimited != value);
                }
                // A move that ends the round is taken only if every move does.
                let mut moves = board.legal_moves();
                moves.shuffle(dice);
                let goes_on = |&place: &Place| {
                    let mut next = board.clone();
                    next.play(place).is_ok() && next.winner().is_none()
                };
                board
                    .play(moves.iter().copied().find(goes_on).unwrap_or(moves[0]))
                    .unwrap();
            }
        }
    }
    assert!(
        seen.len() == 3 && seen.values().all(|&count| count > 100),
        "{seen:?}"
    );
    assert!(saved_by_the_limit > 20, "{saved_by_the_limit}");
}
