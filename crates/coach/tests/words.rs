//! What the coach says about positions with known answers.

use board::{Board, Rules};
use coach::{Coach, Passage};
use engine::{Budget, Dice, Insight, Scope};
use player::{Naming, Script};
use rand::SeedableRng;

fn coach() -> Coach {
    Coach::new(vec!["X".into(), "O".into()], Naming::Coordinates)
}

fn after(size: &str, moves: &str) -> Board {
    under("standard", size, moves)
}

fn under(variant: &str, size: &str, moves: &str) -> Board {
    let rules = Rules::usual_for(variant.parse().unwrap(), size.parse().ok());
    let mut board = Board::new(rules.unwrap());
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

fn insight(board: &Board) -> Insight {
    let (budget, dice) = (Budget::nodes(200_000), &mut Dice::seed_from_u64(0));
    engine::examine(board, Scope::Best, budget, dice, &mut |_| {}).unwrap()
}

fn full_hint(board: &Board) -> String {
    coach().full_hint(board, &insight(board))
}

fn full_review(board: &Board) -> String {
    let review = engine::review_within(board, board.winner(), Budget::nodes(500_000), &mut |_| {});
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
    assert_eq!(numbers, ["1", "2", "3", "4", "5"]);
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
