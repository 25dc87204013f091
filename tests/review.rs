//! `tictactoe review`, and the typed `hint` and `review`.

use serde_json::{Value, json};

use crate::sandbox::{HUMANS, Sandbox, output};

const LOST_AT_TWO: &str = "b2,b1,a1,c3,a3,a2,c1";

fn review(args: &str) -> Value {
    serde_json::from_str(&output(&format!("review --json {args}"), "")).unwrap()
}

#[test]
fn the_json_names_the_mistakes_and_where_the_game_was_lost() {
    assert_eq!(
        output("review --json --moves a1,b1,b2,c3,a3,a2,c1", ""),
        "{\"mistakes\":[{\"number\":2,\"move\":\"b1\",\"better\":\"b2\",\"proved\":true}],\"lost_from\":2,\
         \"size\":\"3x3\",\"win\":3,\"variant\":\"standard\"}\n"
    );
}

#[test]
fn a_game_lost_from_the_start_has_zero_and_one_that_nobody_won_has_null() {
    assert_eq!(
        review("--size 4x3 --moves b2,a1,c2,a2,d2"),
        json!({"mistakes": [], "lost_from": 0, "size": "4x3", "win": 3, "variant": "standard"})
    );
    assert_eq!(review("--moves b2,b1")["lost_from"], Value::Null);
    assert_eq!(review("")["mistakes"], json!([]));
}

#[test]
fn in_misere_the_maker_of_the_line_is_the_one_who_went_wrong() {
    let found = review("--variant misere --moves a1,a2,b1,b3,c1");
    assert_eq!(
        found["mistakes"][0],
        json!({"number": 1, "move": "a1", "better": "b2", "proved": true})
    );
    assert_eq!(found["lost_from"].as_u64().unwrap() % 2, 1);
}

#[test]
fn a_saved_game_is_reviewed_by_its_name_and_a_resignation_counts() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("{HUMANS} --save game.toml"), "b2;b1;a1;resign")
        .ok();
    let found = sandbox.run("review game.toml --json", "").ok();
    assert!(found.contains("\"lost_from\":2,"), "{found}");
    assert_eq!(
        found,
        sandbox.run("review --load game.toml --json", "").ok()
    );
}

#[test]
fn the_review_reads_well() {
    insta::assert_snapshot!(output(
        &format!("review --skin grid --moves {LOST_AT_TWO}"),
        ""
    ));
}

#[test]
fn a_second_hint_shows_the_line_and_a_move_starts_afresh() {
    let said = output(
        &format!("{HUMANS} --quiet --moves b2,b1"),
        "hint;hint;a1;hint",
    );
    assert_eq!(said.matches("Hint: ").count(), 2, "{said}");
    assert_eq!(
        said.matches("The win, against the best defence found: 1. X")
            .count(),
        1,
        "{said}"
    );
}
