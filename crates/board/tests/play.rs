//! The referee: turns, refusals and results.

use std::collections::{BTreeMap, HashSet};

use board::{Board, MoveError, Outcome, Rules};
use square::{Mark, Place};

fn place(name: &str) -> Place {
    name.parse().unwrap()
}

fn after(size: &str, win: &str, moves: &str) -> Board {
    let mut board = Board::new(Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap());
    for name in moves.split_whitespace() {
        board.play(place(name)).unwrap();
    }
    board
}

fn winning_squares(board: &Board) -> Option<String> {
    match board.outcome()? {
        Outcome::Won(win) => Some(win.to_string()),
        Outcome::Drawn => None,
    }
}

/// Calls `visit` on every position that play can reach, once for each way there.
fn walk(board: &mut Board, visit: &mut dyn FnMut(&Board)) {
    visit(board);
    for place in board.size().places() {
        if board.play(place).is_ok() {
            walk(board, visit);
            assert_eq!(board.take_back(), Some(place));
        }
    }
}

#[test]
fn the_whole_3x3_tree_has_its_published_games_and_positions() {
    let (mut games, mut positions) = (BTreeMap::new(), HashSet::new());
    walk(&mut Board::new(Rules::default()), &mut |board| {
        positions.insert(Vec::from_iter(
            board.size().places().map(|place| board.mark_at(place)),
        ));
        if board.outcome().is_some() {
            *games.entry(board.winner()).or_insert(0) += 1;
        }
    });
    let published = [
        (None, 46_080),
        (Some(Mark::FIRST), 131_184),
        (Some(Mark::SECOND), 77_904),
    ];
    assert_eq!(games, BTreeMap::from(published));
    assert_eq!(positions.len(), 5_478);
}

#[test]
fn a_win_on_the_last_square_is_not_a_draw_and_holds_every_line_it_made() {
    let board = after("3", "3", "a1 b1 c1 a2 a3 c2 c3 b3 b2");
    assert_eq!(winning_squares(&board).unwrap(), "a1 c1 b2 a3 c3");
}

#[test]
fn joining_two_runs_wins_with_all_of_both() {
    let board = after("7", "5", "a1 a3 b1 c3 c1 e3 e1 a5 f1 c5 d1");
    assert_eq!(winning_squares(&board).unwrap(), "a1 b1 c1 d1 e1 f1");
}

#[test]
fn a_run_does_not_wrap_round_the_edge() {
    assert_eq!(after("4", "3", "c1 a4 d1 b4 a2").outcome(), None);
}

#[test]
fn a_whole_row_is_as_long_as_the_board_and_a_diagonal_as_its_shorter_side() {
    assert_eq!(after("5x3", "line", "a1 a2 b1 b2 c1 c3 d1").outcome(), None);
    let board = after("5x3", "line", "c1 a1 d2 a2 e3");
    assert_eq!(winning_squares(&board).unwrap(), "c1 d2 e3");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut board = after("3", "3", "b2");
    let before = board.clone();
    assert_eq!(
        board.play(place("b2")),
        Err(MoveError::Taken(place("b2"), Mark::FIRST))
    );
    assert_eq!(
        board.play(place("d1")),
        Err(MoveError::OffTheBoard(place("d1"), board.size()))
    );
    assert_eq!(board, before);

    let mut won = after("3", "3", "a1 a2 b1 b2 c1");
    assert_eq!(won.play(place("c2")), Err(MoveError::Over(place("c2"))));
}

#[test]
fn turns_go_round_the_table_from_the_starter() {
    let mut board = Board::started_by(Rules::default().with_seats(3).unwrap(), Mark::of_seat(2));
    for name in ["a1", "b1", "c1", "a2"] {
        board.play(place(name)).unwrap();
    }
    assert_eq!(format!("{board:?}"), "3 1 2\n3 . .\n. . .\n");
}
