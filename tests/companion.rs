//! The commands that help a person along: seats, names, reading out, tips and retries.

use crate::sandbox::{HUMANS, Sandbox, output};

#[test]
fn players_begins_a_new_match_that_undo_can_leave() {
    for (typed, expected) in [
        ("players 2", "\nX vs O.\n"),
        ("players 3", "\nX vs O vs A.\n"),
        ("players human:Ada:# easy", "\nAda (#) vs X [easy].\n"),
        ("level 3;players human:Ada", "\nAda (X) vs O [3].\n"),
        ("players Ada Bo", "\nAda (X) vs Bo (O).\n"),
        ("players 7", "2 to 6 players, not 7"),
        ("players", "like: players 2"),
    ] {
        assert!(output("", typed).contains(expected), "{typed}");
    }
    let said = output(HUMANS, "b2;players human::# human;a1;board");
    assert!(said.contains("(#)") && said.contains("X, choose 2"));
    let said = output(HUMANS, "b2;players human::# human;undo;redo;undo;a1");
    assert!(
        !said.rsplit(": undo").next().unwrap().contains('#'),
        "{said}"
    );
}

#[test]
fn name_renames_the_human_to_move_and_outlasts_undo() {
    let said = output(
        HUMANS,
        "name Ada;b2;name Ada;name Bo B;resign;y;name Cy;undo;score",
    );
    assert!(said.contains("Ada plays b2") && said.contains("two players have the name Ada"));
    assert!(
        said.contains("Bo B resigns") && said.contains("Score: Ada 0, Cy 0"),
        "{said}"
    );
}

#[test]
fn questions_are_answered_and_play_nothing() {
    for (typed, answer) in [
        (
            "rules",
            "rules\nTic-tac-toe on 3x3: get 3 in a row. Type a square, like 5",
        ),
        ("last", "X played b2 (5). O played a1 (1)."),
        ("row 2", "Row 2: a2 empty, b2 X, c2 empty."),
        ("column a", "Column a: a1 O, a2 empty, a3 empty."),
        ("what b2", "b2 is X's."),
        ("what is at 9?", "c3 is empty."),
        ("row 4", "off the board"),
        ("what", "like: what b2"),
    ] {
        let said = output(&format!("{HUMANS} --moves b2,a1"), typed);
        assert!(said.contains(answer) && !said.contains(" plays "), "{said}");
    }
    assert!(
        output("--size 15 --moves h8,i8", "row 8")
            .contains("Row 8: h8 X, i8 O, and the rest empty.")
    );
    let said = output("connect4 --moves 44", "column d;column 4;what 4");
    assert_eq!(said.matches("d4 empty, d5 O, d6 X.").count(), 3);
    assert!(output(HUMANS, "row 2 column 3;restart").contains("X plays c2"));
    assert!(output(HUMANS, "b2;restart").contains("Round 1: X starts."));
}

#[test]
fn the_greeting_has_no_tip_and_advice_after_a_loss_is_given_once() {
    assert_eq!(output("--quiet", "").lines().count(), 3);
    let said = output("--quiet", "resign;y;resign");
    assert_eq!(said.matches("type easier").count(), 1);
    assert!(output("vanishing", "").contains("like {X}"));
    assert!(output("", "vanishing").contains("like {X}"));
}

#[test]
fn retry_refutes_a_wrong_move_and_takes_any_that_keeps_the_value() {
    // After b2, every corner holds and every edge loses.
    for corner in ["a1", "c1", "a3", "c3"] {
        let said = output(
            "review --retry --moves b2,b1,a1,c3,a3,a2,c1",
            &format!("b2;a2;{corner}"),
        );
        assert!(said.contains("Back before move 2") && said.contains("b2 is taken"));
        assert!(
            said.contains("No: a2 lets X force a win, starting at"),
            "{said}"
        );
        assert_eq!(said.matches("Right").count(), 1, "{said}");
    }
}

#[test]
fn retry_is_offered_after_a_loss_asks_only_of_the_humans_mistakes_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let flags = "--moves a1,b1,c1,b2 --quiet --save game.toml";
    let said = sandbox
        .run(flags, "a2;score;retry;hint;b2;resign;score")
        .ok();
    assert_eq!(said.matches("Type review").count(), 1);
    assert!(
        !said.contains("before move 2") && said.contains("before move 3"),
        "{said}"
    );
    assert!(
        said.contains("Right: b2 (5)") && said.contains("b3 (8) would have"),
        "{said}"
    );
    assert_eq!(said.matches("Score: X 0, O 1").count(), 3);

    let said = sandbox.run("review --retry game.toml", "skip;skip").ok();
    assert_eq!(said.matches("Back before").count(), 2);
}

#[test]
fn with_the_words_skin_a_round_its_review_and_a_puzzle_hold_no_picture() {
    let round = output(
        "--skin words --moves a1,b1,c1,b2",
        "help;hint;hint;a2;review;retry;b2;b3;n",
    );
    let puzzle = output(
        "puzzle --skin words --in 2 --seed 1",
        "help;a;hint;last;resign;n",
    );
    assert!(round.contains("Right") && puzzle.contains("The solution"));
    for line in round.lines().chain(puzzle.lines()) {
        assert!(
            line.is_ascii() && !line.contains("  ") && !line.contains(['*', '+']),
            "{line}"
        );
    }
}
