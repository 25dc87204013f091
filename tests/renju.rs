//! Renju and exact five at the prompt, in `analyze` and in puzzles.

use crate::sandbox::{HUMANS, output};

const TWO_TWOS: &str = "--variant renju --moves f8,a1,g8,c1,h6,e1,h7,g1";

#[test]
fn a_human_is_told_what_is_forbidden_and_why_and_is_asked_again() {
    let said = output(&format!("{TWO_TWOS} {HUMANS}"), "h8;a9;h8");
    assert_eq!(said.matches("Forbidden to Black: h8.").count(), 1);
    assert!(said.contains(
        "h8 is forbidden to Black: it would make two open threes, f8 g8 h8 and h6 h7 h8"
    ));
    assert!(said.contains("X plays a9") && said.contains("O plays h8"));
}

#[test]
fn a_human_with_only_a_forbidden_square_left_is_not_asked_for_ever() {
    // Black may not take d1. White has a line through it, unless Black takes d5.
    let position = "--variant renju --position XXX.XX/OXOOXO/XOXOOX/OXXOXO/.OO.XX --turn X";
    let said = |moves| output(&format!("{position} {HUMANS}"), moves);
    assert!(said("a5;d5;d1").contains("That is forbidden, so O wins!"));
    assert!(said("d5;a5").contains("It's a draw."));
}

#[test]
fn a_forbidden_move_in_a_list_loses() {
    let json = output(&format!("analyze --json --time 0.01 {TWO_TWOS}"), "");
    assert!(json.contains(r#""forbidden":["h8"]"#) && !json.contains(r#""best":"h8""#));
    let lost = format!("{TWO_TWOS},h8");
    assert!(
        output(&format!("analyze {lost}"), "")
            .contains("O has won, for Black's last move was forbidden")
    );
    assert!(output(&format!("{lost} {HUMANS}"), "").contains("That is forbidden, so O wins!"));
}

#[test]
fn every_skin_shows_a_forbidden_square() {
    for skin in skins::BuiltIn::ALL.iter().map(|skin| skin.name()) {
        let shown = output(&format!("show {TWO_TWOS} --skin {skin}"), "");
        assert!(shown.ends_with("Forbidden to Black: h8.\n"), "{skin}");
        assert_eq!(
            shown.matches('!').count(),
            usize::from(skin != "words"),
            "{skin}"
        );
    }
}

#[test]
fn the_colours_change_hands_and_rules_draws_a_double_three() {
    let said = output(&format!("renju {HUMANS} --quiet"), "rules;resign;y");
    assert!(
        said.contains("X is Black, and O is White") && said.contains("O is Black, and X is White")
    );
    assert!(said.contains(". X X ! . ."));
    assert!(!output("renju --skin words", "rules").contains('!'));
}

/// White's g7 would make a four, and its only block would be Black's double three.
const A_TRAP: &str = "--variant renju --moves f8,d4,g8,e5,h6,f6,h7,a1,c3";

#[test]
fn the_coach_tells_of_a_win_by_a_forbidden_block() {
    let said = output(&format!("analyze --time 0.5 {A_TRAP}"), "");
    assert!(
        said.contains("win in 2 (proved)") && said.contains("Best move: g7"),
        "{said}"
    );
    assert!(said.contains(
        "It ends by forcing X onto a forbidden square: the block at h8 would make two open threes"
    ));
    let said = output(&format!("{A_TRAP},g7 {HUMANS} --quiet"), "hint");
    assert!(
        said.contains("X may not block at h8: that would make two open threes"),
        "{said}"
    );
}

#[test]
fn the_coach_tells_of_a_four_that_would_make_six() {
    let moves = "--moves c8,a1,d8,c1,f8,e1,g8,a15,h8";
    let said = output(&format!("analyze --time 0.1 --variant exact {moves}"), "");
    assert!(
        said.contains("e8 is no threat of X's: it would make more than 5 in a row"),
        "{said}"
    );
    let said = output(&format!("analyze --time 0.1 --variant gomoku {moves}"), "");
    assert!(
        said.contains("Best move: e8") && !said.contains("no threat"),
        "{said}"
    );
}

#[test]
fn a_puzzle_under_either_rule_is_won_by_its_solution() {
    for variant in ["exact", "renju"] {
        let puzzle = output(
            &format!("puzzle --variant {variant} --in 3 --seed 1 --json"),
            "",
        );
        let puzzle: serde_json::Value = serde_json::from_str(&puzzle).unwrap();
        let moves = ["moves", "solution"]
            .map(|key| puzzle[key].as_array().unwrap().clone())
            .concat();
        let moves = Vec::from_iter(moves.iter().map(|it| it.as_str().unwrap())).join(",");
        let end = output(
            &format!("analyze --json --variant {variant} --moves {moves}"),
            "",
        );
        assert!(end.contains(r#""status":"won""#), "{end}");
    }
}

#[test]
fn no_level_plays_a_forbidden_move() {
    for level in 1..=10 {
        let seats = format!("--player {level} --player {level} --time 0.005");
        let said = output(
            &format!("renju --size 9 {seats} --rounds 4 --seed 1 --quiet"),
            "",
        );
        assert!(
            said.contains("Round 4") && !said.contains("That is forbidden"),
            "{said}"
        );
    }
}
