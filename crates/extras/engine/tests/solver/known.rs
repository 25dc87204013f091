//! Values that were worked out by other solvers.

use std::collections::BTreeSet;

use board::Board;
use engine::{Limits, Value, advise, prove};
use square::Place;

use crate::{ample, analyze, board, dice};

/// A board, its value, and every move that keeps the value.
fn solved_positions() -> impl Iterator<Item = (Board, Value, BTreeSet<Place>)> {
    let rows = include_str!("solved-positions.tsv").lines().skip(1);
    rows.map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        let value = match fields[3] {
            "win" => Value::Win,
            "draw" => Value::Draw,
            other => panic!("no row is a {other}"),
        };
        let keeping = fields[4].split(' ').map(|name| name.parse().unwrap());
        (
            board(fields[0], fields[1], fields[2]),
            value,
            keeping.collect(),
        )
    })
}

#[test]
fn the_expert_keeps_the_value_of_every_solved_position() {
    for (seed, (board, _, keeping)) in (0..).zip(solved_positions()) {
        let advice = advise(&board, ample(), &mut dice(seed)).unwrap();
        assert!(keeping.contains(&advice.best), "{advice:?} on\n{board:?}");
    }
}

#[test]
fn analysis_finds_exactly_the_moves_that_keep_the_value() {
    for (board, value, keeping) in solved_positions() {
        let analysis = analyze(&board, ample(), &mut dice(0)).unwrap();
        assert_eq!(analysis.advice.value, Some(value), "\n{board:?}");
        assert!(analysis.moves.values().all(Option::is_some), "\n{board:?}");
        let found = analysis.moves.iter().filter(|(_, it)| **it == Some(value));
        let found: BTreeSet<Place> = found.map(|(&place, _)| place).collect();
        assert_eq!(found, keeping, "\n{board:?}");
    }
}

/// The first needs df-pn to fit its budget, and the second good pairings.
#[test]
fn hard_boards_are_proved_in_few_positions() {
    for (size, win, moves, value, nodes) in [
        ("9x4", "4", "e2 d3", Value::Win, 400_000),
        ("7x7", "5", "", Value::Draw, 150_000),
    ] {
        let found = prove(&board(size, win, moves), Limits::nodes(nodes));
        assert_eq!(found, Some(value), "{size}, {win}");
    }
}

#[test]
fn empty_boards_have_their_published_values_either_way_round() {
    let wins = [(4, 3, "3"), (6, 5, "4"), (6, 6, "4")].map(|game| (game, Value::Win));
    let draws = [
        (3, 3, "3"),
        (4, 4, "4"),
        (5, 4, "4"),
        (6, 4, "4"),
        (7, 4, "4"),
        (5, 5, "4"),
        (5, 5, "5"),
        (6, 6, "5"),
        (7, 7, "5"),
    ];
    for ((width, height, win), value) in draws
        .map(|game| (game, Value::Draw))
        .into_iter()
        .chain(wins)
    {
        for size in BTreeSet::from([format!("{width}x{height}"), format!("{height}x{width}")]) {
            assert_eq!(
                prove(&board(&size, win, ""), ample()),
                Some(value),
                "{size}, {win}"
            );
        }
    }
}
