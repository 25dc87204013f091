//! The search for gravity on boards too large for plain minimax.

use std::collections::BTreeSet;

use board::Board;
use engine::{Limits, Value, advise, prove};
use square::{Mark, Place};
use variants::GravityBoard;

use crate::{ample, analyze, dice, variant, verdict};

/// 7x6 after `moves`, one column a digit.
fn connect_four(moves: &str) -> Board {
    let mut board = variant("gravity", "7x6", "4", "");
    for digit in moves.bytes() {
        let place = board.landing_place(usize::from(digit - b'1')).unwrap();
        board.play(place).unwrap();
    }
    board
}

#[test]
fn full_size_positions_have_their_known_values_and_moves() {
    let rows = include_str!("variant-positions.tsv").lines();
    let rows: Vec<&str> = rows.filter(|it| it.starts_with("gravity\t7x6")).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let board = variant(fields[0], fields[1], fields[2], fields[3]);
        let analysis = analyze(&board, ample(), &mut dice(0)).unwrap();
        let value = analysis.advice.value;
        assert_eq!(format!("{:?}", value.unwrap()).to_lowercase(), fields[4]);
        let keeping: BTreeSet<Place> = fields[5].split(' ').map(|it| it.parse().unwrap()).collect();
        let found = analysis.moves.iter().filter(|(_, it)| **it == value);
        let found: BTreeSet<Place> = found.map(|(&place, _)| place).collect();
        assert_eq!(found, keeping, "{row}");
        assert!(keeping.contains(&analysis.advice.best), "{row}");
    }
}

/// The values are John Tromp's.
#[test]
fn empty_boards_have_their_published_values() {
    for (size, value) in [
        ("4x4", Value::Draw),
        ("5x4", Value::Draw),
        ("6x4", Value::Loss),
        ("4x6", Value::Draw),
        ("5x5", Value::Draw),
        ("5x6", Value::Draw),
    ] {
        let board = variant("gravity", size, "4", "");
        assert_eq!(prove(&board, ample()), Some(value), "{size}");
    }
}

#[test]
fn the_first_move_is_the_middle_column_and_takes_no_search() {
    let advice = advise(&connect_four(""), Limits::nodes(0), &mut dice(0)).unwrap();
    assert_eq!(advice.best.to_string(), "d6");
    assert_eq!(advice.value, Some(Value::Win));
}

#[test]
fn moving_first_it_wins_on_a_tenth_of_the_usual_budget() {
    let (mut board, dice) = (connect_four(""), &mut dice(0));
    while board.outcome().is_none() {
        let nodes = if board.turn() == Mark::FIRST {
            300_000
        } else {
            20_000
        };
        let advice = advise(&board, Limits::nodes(nodes), dice).unwrap();
        board.play(advice.best).unwrap();
    }
    assert_eq!(board.winner(), Some(Mark::FIRST), "{:?}", board.moves());
}

#[test]
fn a_short_win_is_proved_on_a_board_too_large_to_solve() {
    let board = variant("gravity", "14x8", "4", "b8 n8 c8 n7");
    let advice = verdict(&board, Limits::nodes(20_000), &mut dice(0)).unwrap();
    assert_eq!(advice.best.to_string(), "d8");
    assert_eq!(advice.value, Some(Value::Win));
}
