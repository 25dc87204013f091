//! Checks exercise 12 of `docs/exercises.md`. Its tests are the parts of the work.

mod caro;

use board::{Board, Outcome, Rules, WinRule};
use game::{Game, Match, Seat, Table};
use player::{Human, Minimax, Script};

fn rules() -> Rules {
    let usual = Rules::new("7x7".parse().unwrap(), WinRule::InARow(3));
    usual.unwrap().with_variant(&caro::Caro).unwrap()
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
fn the_game_gives_the_rule() {
    let seats = ["X", "O"].map(|marker| Seat::new(Box::new(Human), marker.parse().unwrap()));
    let start = Match::new(rules(), Table::new(seats.into()).unwrap());
    let mut console = Script::new("");
    Game::new(start, &mut console)
        .without_boards()
        .play()
        .unwrap();
    let (screen, words) = (console.transcript(), "blocked at both ends");
    let wanted = format!("the game should say `{words}`");
    check(screen.contains(words), screen, &wanted);
}

#[test]
fn a_line_wins_unless_a_rival_has_both_its_ends() {
    for (moves, squares, wanted) in [
        (
            "b1 a1 c1 e1 d1",
            "",
            "a row that is blocked at both ends should not win.",
        ),
        (
            "c5 b6 e3 f2 d4",
            "",
            "a diagonal that is blocked at both ends should not win.",
        ),
        (
            "b2 b1 b3 g7 b4",
            "b2 b3 b4",
            "a line that is blocked at one end should win.",
        ),
        (
            "b2 b5 b3 g7 b4",
            "b2 b3 b4",
            "a line that is blocked at one end should win.",
        ),
        (
            "a1 d1 b1 g7 c1",
            "a1 b1 c1",
            "the edge of the board should not block a line.",
        ),
        (
            "b3 a3 c3 e3 d1 g7 d2 a7 d3",
            "d1 d2 d3",
            "a move that makes two lines should win by the one that is not blocked.",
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
    let board = after("b1 a1 c1");
    let best = Minimax::best_moves(&board, 2);
    check(
        best == ["d1".parse().unwrap(), "e1".parse().unwrap()],
        &format!("{board:?}"),
        "minimax should see that e1 stops the line, as well as d1.",
    );
}
