//! What the coach says about positions with known answers.

use board::{Board, Rules};
use commands::coach::{Coach, Passage};
use engine::{Dice, Insight, Limits, Scope};
use player::Naming;
use rand::SeedableRng;

fn coach() -> Coach {
    Coach::new(vec!["X".into(), "O".into()], Naming::Coordinates)
}

fn after(size: &str, moves: &str) -> Board {
    under("standard", size, moves)
}

fn under(variant: &str, size: &str, moves: &str) -> Board {
    let rules = variant
        .parse::<variants::Known>()
        .unwrap()
        .rules_on(size.parse().unwrap());
    let mut board = Board::new(rules.unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

fn hint(size: &str, moves: &str) -> String {
    full_hint(&after(size, moves))
}

#[test]
fn a_hint_gives_the_move_the_reason_and_the_proof() {
    let positions = [
        "a1 a2 b1 b2",
        "a1 b1 b2 c1",
        "a1 b2 c3 b1",
        "a1 b1 a2",
        "b1 b3 a2 c2",
        "a1",
    ];
    insta::assert_snapshot!(positions.map(|moves| hint("3", moves)).join("\n"));
}

#[test]
fn a_review_names_each_move_that_changed_the_result() {
    insta::assert_snapshot!(full_review(&after("3", "a1 c3 a3 a2 b1 c1")));
}

#[test]
fn a_review_of_perfect_play_finds_nothing() {
    let review = full_review(&after("3", "a1 b2 c3 b1 b3 a3 c1 c2 a2"));
    assert!(review.ends_with("every one is proved sound."), "{review}");
}

#[test]
fn a_winning_move_is_proved_at_any_table() {
    let rules = Rules::usual("4x3".parse().unwrap()).with_seats(3).unwrap();
    let mut board = Board::new(rules);
    for name in ["a1", "a2", "a3", "b1", "d2", "d3"] {
        board.play(name.parse().unwrap()).unwrap();
    }
    let hint = full_hint(&board);
    assert!(
        hint.starts_with("Hint: c1 completes a line in the top row. Proved"),
        "{hint}"
    );
}

#[test]
fn an_empty_board_too_wide_for_the_solver_can_still_be_proved() {
    assert!(hint("30x3", "").contains("Proved: it wins"));
}

fn insight(board: &Board) -> Insight {
    let (budget, dice) = (Limits::nodes(200_000), &mut Dice::seed_from_u64(0));
    engine::examine(board, Scope::Best, budget, dice, &mut |_| {}).unwrap()
}

fn full_hint(board: &Board) -> String {
    coach().full_hint(board, &insight(board))
}

fn full_review(board: &Board) -> String {
    let review = engine::review_within(board, board.winner(), Limits::nodes(500_000), &mut |_| {});
    let text = |passage| match passage {
        Passage::Text(text) => text,
        Passage::Diagram(diagram) => format!("{:?}", Vec::from_iter(diagram.notes.values())),
    };
    let passages = coach().full_review(board, &review);
    Vec::from_iter(passages.into_iter().map(text)).join("\n")
}

#[test]
fn facing_an_open_three_the_hint_names_it_and_what_ignoring_it_costs() {
    let hint = full_hint(&after("15", "h8 h9 g8 g9 i8"));
    assert!(hint.contains("blocks X's open three (g8 to i8)"), "{hint}");
    assert!(
        hint.contains("Left alone, X would win in 2, starting at"),
        "{hint}"
    );
}

#[test]
fn a_four_is_blocked_and_an_open_four_is_a_win_in_two() {
    let hint = full_hint(&after("15", "h8 f8 g8 g9 i8 h10 j8"));
    assert!(
        hint.starts_with("Hint: k8 blocks X's four (g8 to j8)"),
        "{hint}"
    );
    assert!(hint.contains("Left alone, X would win at k8."), "{hint}");
    assert_eq!(
        full_hint(&after("15", "h8 e8 g8 a1 i8 o1")),
        "Hint: j8 makes two threats at once, to win at f8 or k8. Proved: it wins in 2."
    );
}

#[test]
fn without_a_proof_the_hint_gives_an_opinion_and_says_so() {
    let hint = full_hint(&after("15", "h8 i9 j10"));
    assert!(
        hint.contains("You seem to stand ") && hint.ends_with("This is not proved."),
        "{hint}"
    );
}

#[test]
fn in_misere_a_hint_counts_safe_squares_and_threatens_nothing() {
    for moves in ["", "a1", "b2 a1 c3", "a1 c2 b1", "a1 c2 b1 a3 a2 c3"] {
        let hint = full_hint(&under("misere", "3", moves));
        assert!(
            !hint.contains("threat") && !hint.contains("block"),
            "{hint}"
        );
    }
    let hint = full_hint(&under("misere", "3", "a1 c2 b1"));
    assert!(hint.contains("safe square"), "{hint}");
    let hint = full_hint(&under("misere", "3", "a1 a2 b1 b2 c2 c3 a3 b3"));
    assert_eq!(
        hint,
        "Hint: c1 completes the top row, for no square is safe. Proved: against best play you lose in 1."
    );
}

#[test]
fn under_gravity_a_square_that_cannot_be_played_yet_is_no_threat() {
    // X has b5, c5 and d5, but a5 and e5 have nothing under them.
    let hint = full_hint(&under("gravity", "7x6", "b6 c6 c5 d6 d5 g6 b5"));
    assert!(!hint.contains("would win at"), "{hint}");
    let hint = full_hint(&under("gravity", "7x6", "a6 b6 a5 b5 a4"));
    assert!(
        hint.starts_with("Hint: a3 blocks X's three (a4 to a6)"),
        "{hint}"
    );
}

#[test]
fn a_mark_that_is_about_to_vanish_makes_no_threat() {
    // X has a1 and b1, but a1 goes with X's next move.
    let hint = full_hint(&under("vanishing", "3", "a1 c2 b1 a3 c3"));
    assert!(!hint.contains("win at c1"), "{hint}");
}

#[test]
fn the_line_is_numbered_on_the_board() {
    let board = after("3", "b2 b1");
    let insight = insight(&board);
    let [Passage::Diagram(diagram), Passage::Text(text)] =
        &coach().show_line(&board, &insight, &[])[..]
    else {
        panic!("a diagram and its caption were expected");
    };
    let numbers: Vec<&str> = insight
        .line
        .iter()
        .map(|place| &*diagram.notes[place])
        .collect();
    assert_eq!(numbers, ["1st", "2nd", "3rd", "4th", "5th"]);
    assert!(
        text.contains(&format!("1. X {}, 2. O", insight.advice.best)),
        "{text}"
    );
}

#[test]
fn a_game_that_was_lost_from_the_start_is_not_called_sound() {
    let review = full_review(&after("4x3", "b2 a1 c2 a2 d2"));
    assert!(
        review.contains("lost from the start") && !review.contains("sound"),
        "{review}"
    );
}

#[test]
fn a_full_review_shows_the_punishment_and_the_swing() {
    let review = full_review(&after("3", "b2 b1 a1 c3 a3 a2 c1"));
    for words in [
        "Move 2: O turned a draw into a loss with b1;",
        "X then has a proved win in 3: 1. X ",
        "How it swung: ▄▄██████ ",
        "From move 2 on, O was proved lost.",
    ] {
        assert!(review.contains(words), "{review}");
    }
}
