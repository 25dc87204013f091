//! How the expert behaves: its style, its budget, and boards that the search cannot take.

use std::collections::BTreeSet;

use board::{Board, Rules};
use engine::{Limits, Stop, Value, advise, prove};
use square::Mark;

use crate::{ample, analyze, board, dice, verdict};

/// The moves that the expert plays on `board`, over many seeds.
fn repertoire(board: &Board) -> Vec<String> {
    let moves = (0..40).map(|seed| advise(board, ample(), &mut dice(seed)).unwrap().best);
    let names: BTreeSet<String> = moves.map(|place| place.to_string()).collect();
    names.into_iter().collect()
}

#[test]
fn the_opening_is_any_corner_because_seven_of_the_eight_replies_lose() {
    assert_eq!(repertoire(&board("3x3", "3", "")), ["a1", "a3", "c1", "c3"]);
}

#[test]
fn a_draw_whose_traps_are_out_of_sight_is_played_from_the_centre() {
    let advice = advise(&board("7x7", "5", ""), ample(), &mut dice(0)).unwrap();
    assert_eq!(advice.value, Some(Value::Draw));
    assert_eq!(advice.best.to_string(), "d4");
}

#[test]
fn a_win_at_once_comes_before_a_block() {
    let advice = advise(
        &board("3x3", "3", "a1 a2 b1 b2"),
        Limits::nodes(0),
        &mut dice(0),
    )
    .unwrap();
    assert_eq!(advice.best.to_string(), "c1");
    assert_eq!(advice.value, Some(Value::Win));
}

#[test]
fn a_lost_game_is_still_defended_and_only_examine_stops_to_prove_it_lost() {
    let board = board("3x3", "3", "a1 b1 a2");
    assert_eq!(repertoire(&board), ["a3"]);
    assert_eq!(advise(&board, ample(), &mut dice(0)).unwrap().value, None);
    assert_eq!(
        verdict(&board, ample(), &mut dice(0)).unwrap().value,
        Some(Value::Loss)
    );
}

#[test]
fn a_proved_win_takes_as_long_whatever_the_dice() {
    let length = |seed| {
        let mut board = board("6x5", "4", "");
        while let Some(advice) = advise(&board, ample(), &mut dice(seed)) {
            board.play(advice.best).unwrap();
        }
        assert_eq!(board.winner(), Some(Mark::FIRST));
        board.moves().len()
    };
    assert_eq!((0..4).map(length).collect::<BTreeSet<_>>().len(), 1);
}

#[test]
fn a_finished_board_has_a_value_but_no_move() {
    let won = board("3x3", "3", "a1 a2 b1 b2 c1");
    assert_eq!(prove(&won, Limits::nodes(0)), Some(Value::Loss));
    assert_eq!(advise(&won, ample(), &mut dice(0)), None);
    assert_eq!(analyze(&won, ample(), &mut dice(0)), None);
    let full = board("3x1", "3", "a1 b1 c1");
    assert_eq!(prove(&full, Limits::nodes(0)), Some(Value::Draw));
}

#[test]
fn a_board_out_of_reach_gets_the_same_move_every_time_and_no_value() {
    for size in ["8x8", "15x15"] {
        let board = board(size, "5", "d4 e5");
        let ask = || analyze(&board, Limits::nodes(20_000), &mut dice(3)).unwrap();
        assert_eq!(ask().advice.value, None);
        assert_eq!(ask(), ask());
    }
}

#[test]
fn whole_lines_on_a_wide_board_are_a_proved_draw() {
    let analysis = analyze(&board("20x20", "line", "a1 b1"), ample(), &mut dice(0)).unwrap();
    assert_eq!(analysis.advice.value, Some(Value::Draw));
    assert!(
        analysis
            .moves
            .values()
            .all(|&value| value == Some(Value::Draw))
    );
}

#[test]
fn on_a_wide_board_only_a_block_keeps_the_draw() {
    let moves = "a1 a3 b1 c4 c1 e5 d1 g6 e1 i7 f1 b8 g1 d9 h1 f10 i1";
    let analysis = analyze(&board("10x10", "line", moves), ample(), &mut dice(0)).unwrap();
    assert_eq!(analysis.advice.value, Some(Value::Draw));
    for (place, value) in analysis.moves {
        let expected = if place.to_string() == "j1" {
            Value::Draw
        } else {
            Value::Loss
        };
        assert_eq!(value, Some(expected), "{place}");
    }
}

#[test]
fn with_three_seats_the_soonest_threat_is_blocked_and_nothing_has_a_value() {
    let rules = Rules::new("5x5".parse().unwrap(), "3".parse().unwrap()).unwrap();
    let mut board = Board::new(rules.with_seats(3).unwrap());
    for name in ["e1", "a1", "a5", "d3", "b1", "b5"] {
        board.play(name.parse().unwrap()).unwrap();
    }
    assert_eq!(repertoire(&board), ["c1"]);
    assert_eq!(prove(&board, ample()), None);
    let analysis = analyze(&board, ample(), &mut dice(0)).unwrap();
    assert_eq!(analysis.advice.value, None);
    assert!(analysis.moves.values().all(Option::is_none));
}

#[test]
fn with_three_seats_a_win_at_once_is_a_value() {
    let rules = Rules::usual("4x3".parse().unwrap()).with_seats(3).unwrap();
    let mut board = Board::new(rules);
    for name in ["a1", "a2", "a3", "b1", "d2", "d3"] {
        board.play(name.parse().unwrap()).unwrap();
    }
    assert_eq!(prove(&board, ample()), Some(Value::Win));
    let analysis = analyze(&board, ample(), &mut dice(0)).unwrap();
    assert_eq!(analysis.advice.value, Some(Value::Win));
    for (place, value) in analysis.moves {
        assert_eq!(value, (place.to_string() == "c1").then_some(Value::Win));
    }
}

#[test]
fn a_raised_stop_ends_a_search_and_a_lowered_one_does_not() {
    static STOP: Stop = Stop::new();
    let (board, limits) = (board("4x4", "3", "a1"), ample().until(&STOP));
    STOP.raise();
    assert_eq!(verdict(&board, limits, &mut dice(0)).unwrap().value, None);
    STOP.lower();
    assert_eq!(prove(&board, limits), Some(Value::Loss));
}
