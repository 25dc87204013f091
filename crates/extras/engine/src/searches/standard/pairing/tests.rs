//! Checks pairings against the lines of the rules, and against the exact solver.

use board::{Board, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use square::Place;

use super::super::solver::Solver;
use super::{copy, drawing_moves, pairings};
use crate::base::{Cell, Dice, Limits, Meter, Value};

fn meter() -> Meter {
    Meter::start(Limits::nodes(u64::MAX))
}

fn board(size: &str, win: &str, moves: &str) -> Board {
    let mut board = Board::new(Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

#[test]
fn the_plain_pattern_puts_a_pair_in_every_line_of_nine_or_more() {
    for (size, win) in [("9x9", "9"), ("40x31", "9"), ("3x50", "9"), ("23x23", "12")] {
        let board = board(size, win, "");
        let flat = copy(&board, &mut meter()).unwrap();
        let [partners, _] = pairings(&flat, 0, &mut meter()).unwrap();
        let partner = |place: Place| {
            Some(partners[Cell::at(place, board.size()).index()]?.place(board.size()))
        };
        for line in board.rules().lines() {
            let is_paired = |place| {
                let other =
                    partner(place).filter(|&other| other != place && partner(other) == Some(place));
                line.places().any(|place| Some(place) == other)
            };
            assert!(line.places().any(is_paired), "{line} on {size}");
        }
    }
}

#[test]
fn the_pattern_is_fitted_to_the_marks() {
    for (size, moves) in [("40", "t20"), ("40", "t20 u21"), ("15", "h8 a1 h9 c2 g7")] {
        let found = drawing_moves(&board(size, "9", moves), &mut meter());
        assert!(found.is_some(), "{moves} on {size}");
    }
}

#[test]
fn what_pairings_call_a_draw_the_exact_solver_does_too() {
    let games = [
        ("5x5", "4"),
        ("7x5", "5"),
        ("6x6", "5"),
        ("7x6", "5"),
        ("12x1", "3"),
        ("5x4", "line"),
        ("4x3", "3"),
        ("7x7", "6"),
        ("8x8", "7"),
    ];
    let dice = &mut Dice::seed_from_u64(1);
    let (mut drawn, mut narrowly) = (0, 0);
    for (size, win) in games.into_iter().cycle().take(270) {
        let mut board = board(size, win, "");
        for _ in 0..dice.random_range(0..board.size().area() / 2) {
            board
                .play(board.free_places().choose(dice).unwrap())
                .unwrap();
            if board.outcome().is_some() {
                board.take_back();
            }
        }
        let Some(keeping) = drawing_moves(&board, &mut meter()) else {
            continue;
        };
        let mut solver = Solver::new(&board, 1 << 24, &mut meter()).unwrap();
        assert_eq!(solver.value(&mut meter()), Ok(Value::Draw), "\n{board:?}");
        for &place in &keeping {
            assert_eq!(
                solver.value_of(place, None, &mut meter()),
                Ok(Value::Draw),
                "{place}\n{board:?}"
            );
        }
        drawn += 1;
        narrowly += usize::from(keeping.len() < board.free_count());
    }
    assert!(
        drawn > 40 && narrowly > 3,
        "{drawn} draws, {narrowly} narrow"
    );
}
