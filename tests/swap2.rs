//! The opening swap2, between people and computers.

use crate::sandbox::{Sandbox, output};

const PEOPLE: &str = "--opening swap2 --player human:Ada --player human:Bo --quiet";

/// Black's e8, and White's replies far away, finish five from `h8;a1;g8`.
const BLACK_WINS: &str = "a3;f8;a5;e8;a7;d8";

#[track_caller]
fn assert_in_order(said: &str, phrases: &[&str]) {
    let mut rest = said;
    for phrase in phrases {
        let found = rest.split_once(phrase);
        rest = found
            .unwrap_or_else(|| panic!("no {phrase} in its place in\n{said}"))
            .1;
    }
}

#[test]
fn the_score_follows_the_person_and_the_other_opens_next() {
    for (choice, black, score) in [
        ("black", "Bo", "Ada 0, Bo 1"),
        ("WHITE", "Ada", "Ada 1, Bo 0"),
    ] {
        let said = output(
            &format!("renju {PEOPLE}"),
            &format!("h8;a1;g8;{choice};{BLACK_WINS};y;b2"),
        );
        let (colours, wins) = (format!("{black} is Black,"), format!("{black} wins"));
        let opened = [
            "Ada puts down black at h8",
            "Ada puts down white at a1",
            "Bo takes",
        ];
        let next = ["Round 2: Bo starts", "Bo puts down black at b2"];
        assert_in_order(
            &said,
            &[&opened[..], &[&colours, &wins, score], &next].concat(),
        );
    }
}

#[test]
fn two_more_stones_hand_the_choice_back() {
    let said = output(
        &format!("exact-five {PEOPLE}"),
        "h8;a1;g8;c3;two;h8;a3;f8;two;white;a5",
    );
    assert_in_order(
        &said,
        &[
            "the colours have still to be chosen",
            "h8 is taken",
            "Bo puts down white at a3",
            "Bo puts down black at f8",
            "Ada (X), choose black or white",
            "the colours have still to be chosen",
            "Bo is Black, and Ada is White",
            "Ada plays a5",
        ],
    );
}

#[test]
fn undo_goes_back_into_the_opening_and_the_choice_is_made_again() {
    let said = output(
        &format!("gomoku {PEOPLE}"),
        "h8;a1;g8;black;undo;redo;f8;white;a3",
    );
    let again = [
        "Bo takes black",
        "nothing to redo",
        "Ada puts down black at f8",
        "Ada is Black",
        "Bo plays a3",
    ];
    assert_in_order(&said, &again);
}

#[test]
fn a_game_that_is_saved_at_any_step_goes_on_from_there() {
    let steps = [
        "h8", "a1", "g8", "two", "a3", "f8", "white", "a5", "e8", "a7", "d8", "y", "b2",
    ];
    for saved in 1..steps.len() {
        let sandbox = Sandbox::new();
        sandbox.output(
            &format!("renju {PEOPLE} --save game.toml"),
            &steps[..saved].join(";"),
        );
        let said = sandbox.output(
            "--load game.toml --save game.toml --quiet",
            &steps[saved..].join(";"),
        );
        assert!(!said.contains("Sorry"), "{said}");
        assert!(
            said.contains("Ada 0, Bo 1") && said.contains("Bo puts down black at b2"),
            "{said}"
        );
    }
}

#[test]
fn the_expert_takes_the_better_side_and_offers_an_even_one() {
    let reply = |stones| output("gomoku --opening swap2 --time 0.1 --quiet", stones);
    assert!(reply("h8;a1;i8").contains("O takes black"));
    assert!(reply("a1;h8;o15").contains("O takes white"));

    let sandbox = Sandbox::new();
    sandbox.output(
        "gomoku --opening swap2 --first 2 --seed 1 --quiet --save game.toml",
        "",
    );
    let json = sandbox.output("analyze --load game.toml --time 0.3 --json", "");
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert!(json["estimate"].as_f64().unwrap().abs() < 0.35, "{json}");
}

#[test]
fn computers_open_every_round_between_them() {
    let said = output(
        "renju --opening swap2 --player 1 --player 6 --rounds 2 --quiet",
        "",
    );
    assert_in_order(
        &said,
        &[
            "X puts down black",
            "O takes",
            "wins",
            "O puts down black",
            "X takes",
            "wins",
        ],
    );
}
