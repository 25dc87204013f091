//! Checks the book's shape.

use board::{Board, Rules};
use square::{Mark, Place};
use variants::{GravityBoard, Known};

use super::super::search_for;
use super::GAMES;
use crate::base::{Limits, Meter, Root, Value};

fn rules() -> Rules {
    Known::Gravity.usual_rules()
}

fn look_up(board: &Board) -> Option<(Value, Place)> {
    let finding = super::look_up(board, &Meter::start(Limits::nodes(0)))?;
    Some((finding.value?, finding.best))
}

fn columns_of(game: &str) -> Vec<usize> {
    game.bytes().map(|it| usize::from(it - b'1')).collect()
}

fn board_after(columns: &[usize]) -> Board {
    let mut board = Board::new(rules());
    for &column in columns {
        board.play(board.landing_place(column).unwrap()).unwrap();
    }
    board
}

#[test]
fn every_game_of_the_book_is_found_and_so_is_its_mirror_image() {
    assert_eq!(GAMES.lines().next(), Some("4"));
    for game in GAMES.lines() {
        let columns = columns_of(game);
        let image: Vec<usize> = columns.iter().map(|column| 6 - column).collect();
        for columns in [columns, image] {
            let mut board = board_after(&columns[..columns.len() - 1]);
            let (value, best) = look_up(&board).unwrap();
            assert_eq!(value, Value::Win, "{game}");
            board.play(best).unwrap();
            let (value, reply) = look_up(&board).unwrap();
            assert_eq!(value, Value::Loss, "{game}");
            assert!(board.legal_moves().contains(&reply), "{game}");
        }
    }
}

#[test]
fn a_set_up_position_is_found_only_with_the_right_side_to_move() {
    let board = board_after(&[3, 3]);
    assert!(look_up(&board).is_some());
    let set_up = Board::set_up(rules(), board.marks(), board.turn()).unwrap();
    assert_eq!(look_up(&set_up), look_up(&board));
    let passed = Board::set_up(rules(), board.marks(), Mark::SECOND).unwrap();
    assert_eq!(look_up(&passed), None);
}

#[test]
fn the_last_move_of_the_book_wins() {
    let board = board_after(&columns_of(GAMES.lines().last().unwrap()));
    let meter = &mut Meter::start(Limits::nodes(u64::MAX).without_book());
    let proof = search_for(rules())
        .unwrap()
        .prove(&Root::of(&board).unwrap(), meter);
    assert_eq!(proof.unwrap().value, Some(Value::Loss));
}
