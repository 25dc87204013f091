//! Checks exercise 12 of `docs/exercises.md`. Its tests are the parts of the work.

mod blocks;

use board::{Board, Outcome, Rules};
use game::{Game, Match, Seat, Table};
use player::{Human, Minimax, Script};

fn rules() -> Rules {
    let usual = Rules::usual("5x5".parse().unwrap());
    usual.with_variant(&blocks::Blocks).unwrap()
}

fn after(moves: &str) -> Board {
    let mut board = Board::new(rules());
    for name in moves.split(' ') {
        if let Err(error) = board.play(name.parse().unwrap()) {
            panic!("\n{board:?}\nNot yet: {moves} should be legal, but {error}.\n");
        }
    }
    board
}

#[track_caller]
fn check(is_right: bool, seen: &str, wanted: &str) {
    assert!(is_right, "\n{seen}\nNot yet: {wanted}\n");
}

#[test]
fn the_game_gives_the_rule_and_refuses_the_centre_as_a_first_move() {
    let seats = ["X", "O"].map(|marker| Seat::new(Box::new(Human), marker.parse().unwrap()));
    let start = Match::new(rules(), Table::new(seats.into()).unwrap());
    let mut console = Script::new("c3");
    Game::new(start, &mut console)
        .without_boards()
        .play()
        .unwrap();
    let screen = console.transcript();
    for words in [
        "a block of four",
        "Sorry, the first move cannot be the centre.",
    ] {
        check(
            screen.contains(words),
            screen,
            &format!("the game should say `{words}`"),
        );
    }
    after("a1 c3");
}

#[test]
fn a_block_wins_wherever_its_last_mark_is_and_so_does_a_line() {
    for (moves, squares, wanted) in [
        (
            "b1 e1 a2 e3 b2 e5 a1",
            "a1 b1 a2 b2",
            "a block should win when its top left is last.",
        ),
        (
            "a1 e1 b1 e3 a2 e5 b2",
            "a1 b1 a2 b2",
            "a block should win when its bottom right is last.",
        ),
        (
            "d4 a1 d5 a3 e5 a5 e4",
            "d4 e4 d5 e5",
            "a block should win in the far corner.",
        ),
        (
            "a1 a5 b1 c5 c1 e5 d1",
            "a1 b1 c1 d1",
            "a line should still win.",
        ),
        (
            "a1 b1 a2 e5 b2",
            "",
            "a block of mixed marks should not win.",
        ),
    ] {
        let board = after(moves);
        let found = match board.outcome() {
            Some(Outcome::Won(win)) => win.to_string(),
            Some(Outcome::Drawn) | None => String::new(),
        };
        check(found == squares, &format!("{board:?}"), wanted);
    }
}

#[test]
fn the_computer_knows_the_rule_with_no_work_of_yours() {
    let board = after("a1 e1 b1 e3 a2");
    let best = Minimax::best_moves(&board, 2);
    check(
        best == ["b2".parse().unwrap()],
        &format!("{board:?}"),
        "minimax should block at b2.",
    );
}
