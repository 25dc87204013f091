//! What the coach says about positions with known answers.

use board::{Board, Rules};
use coach::Coach;
use engine::{Budget, Dice};
use player::{Naming, Script};
use rand::SeedableRng;

fn coach() -> Coach {
    Coach::new(vec!["X".into(), "O".into()], Naming::Coordinates)
}

fn after(size: &str, moves: &str) -> Board {
    let mut board = Board::new(Rules::usual(size.parse().unwrap()));
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

fn hint(size: &str, moves: &str) -> String {
    let mut dice = Dice::seed_from_u64(0);
    coach()
        .hint(&after(size, moves), Budget::nodes(50_000), &mut dice)
        .unwrap()
}

#[test]
fn a_hint_gives_the_move_the_reason_and_the_proof() {
    let cases = [
        ("a1 a2 b1 b2", "c1 completes the top row", "a win"),
        ("a1 b1 b2 c1", "c3 completes the diagonal from a1", "a win"),
        ("a1 b2 c3 b1", "b3 blocks O", "a draw"),
        ("a1 b1 a2", "a3 blocks X", "a loss"),
        ("b1 b3 a2 c2", "a1 makes two threats at once", "a win"),
        ("a1", "b2 holds the draw", "a draw"),
    ];
    for (moves, advice, value) in cases {
        assert_eq!(
            hint("3", moves),
            format!("Hint: {advice}. Proved: with best play you have {value}.")
        );
    }
}

#[test]
fn a_guess_is_called_one() {
    assert!(hint("15", "h8 i9").ends_with("This is not proved."));
}

#[test]
fn a_review_names_each_move_that_changed_the_result() {
    let mut console = Script::default();
    let turning_point = coach()
        .review(&after("3", "a1 c3 a3 a2 b1 c1"), &mut console)
        .unwrap();
    let lines: Vec<&str> = console.transcript().lines().collect();
    assert_eq!(
        lines[0],
        "Moves: 1. X a1, 2. O c3, 3. X a3, 4. O a2, 5. X b1, 6. O c1."
    );
    assert_eq!(
        lines[1],
        "Move 2: O turned a draw into a loss with c3; b2 would have kept it."
    );
    assert_eq!(
        lines[2],
        "Move 5: X turned a win into a draw with b1; c1 would have kept it."
    );
    assert_eq!(turning_point, Some(after("3", "a1 c3 a3 a2")));
}

#[test]
fn a_review_of_perfect_play_finds_nothing() {
    let mut console = Script::default();
    let turning_point = coach().review(&after("3", "a1 b2 c3 b1 b3 a3 c1 c2 a2"), &mut console);
    assert_eq!(turning_point.unwrap(), None);
    assert!(
        console
            .transcript()
            .ends_with("every one is proved sound.\n")
    );
}

#[test]
fn a_winning_move_is_proved_at_any_table() {
    let rules = Rules::usual("4x3".parse().unwrap()).with_seats(3).unwrap();
    let mut board = Board::new(rules);
    for name in ["a1", "a2", "a3", "b1", "d2", "d3"] {
        board.play(name.parse().unwrap()).unwrap();
    }
    let hint = coach().hint(&board, Budget::nodes(100), &mut Dice::seed_from_u64(0));
    assert!(
        hint.unwrap()
            .starts_with("Hint: c1 completes a line in the top row. Proved")
    );
}

#[test]
fn an_empty_board_too_wide_for_the_solver_can_still_be_proved() {
    assert!(hint("30x3", "").ends_with("you have a win."));
}
