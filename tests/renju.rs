//! Renju at the prompt and in `analyze`.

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
fn a_forbidden_move_in_a_list_loses() {
    let json = output(&format!("analyze --json --time 0.01 {TWO_TWOS}"), "");
    assert!(json.contains(r#""forbidden":["h8"]"#) && !json.contains(r#""best":"h8""#));
    let lost = format!("{TWO_TWOS},h8");
    assert!(
        output(&format!("analyze {lost}"), "")
            .contains("O has won, for Black's last move was forbidden")
    );
    assert!(
        output(&format!("{lost} {HUMANS}"), "").contains("That is forbidden at h8, so O wins!")
    );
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
