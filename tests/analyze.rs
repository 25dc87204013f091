//! `tictactoe analyze`

use serde_json::{Value, json};

use crate::sandbox::{HUMANS, Sandbox, output};

fn analysis(args: &str) -> Value {
    serde_json::from_str(&output(&format!("analyze --json {args}"), "")).unwrap()
}

#[test]
fn the_json_has_every_key_with_the_moves_in_reading_order() {
    assert_eq!(
        output("analyze --moves a1,b1,a2 --all --json", ""),
        concat!(
            r#"{"status":"playing","to_move":"O","winner":null,"winning_squares":[],"value":"loss","best":"a3","#,
            r#""line":["a3","b2","c2","c3"],"estimate":-1.0,"candidates":[{"move":"a3","value":"loss","estimate":-1.0},"#,
            r#"{"move":"b2","value":"loss","estimate":-1.0},{"move":"b3","value":"loss","estimate":-1.0},"#,
            r#"{"move":"c2","value":"loss","estimate":-1.0},{"move":"c3","value":"loss","estimate":-1.0}],"#,
            r#""size":"3x3","win":3,"variant":"standard","#,
            r#""moves":{"c1":"loss","b2":"loss","c2":"loss","a3":"loss","b3":"loss","c3":"loss"}}"#,
            "\n"
        )
    );
}

#[test]
fn a_proof_is_the_same_in_little_memory_or_in_much() {
    for memory in ["1M", "1024G"] {
        let args = format!("analyze --json --size 5 --win 4 --memory {memory}");
        let found: Value = serde_json::from_str(&Sandbox::new().run(&args, "").out).unwrap();
        assert_eq!(found["value"], "draw", "{memory}");
    }
}

#[test]
fn a_proof_is_the_same_on_any_number_of_threads() {
    for threads in [1, 2, 64] {
        let args = format!("analyze --json --size 7x4 --win 4 --threads {threads}");
        let found: Value = serde_json::from_str(&Sandbox::new().run(&args, "").ok()).unwrap();
        assert_eq!(found["value"], "draw", "{threads}");
    }
}

#[test]
fn a_finished_round_has_a_result_and_no_advice() {
    let finished = |status, winner: Option<&str>, squares: &[&str]| json!({"status": status, "to_move": null, "winner": winner, "winning_squares": squares, "value": null, "best": null, "line": [], "estimate": null, "candidates": [], "size": "3x3", "win": 3, "variant": "standard"});
    assert_eq!(
        analysis("--moves 1,4,2,5,3"),
        finished("won", Some("X"), &["a1", "b1", "c1"])
    );
    assert_eq!(
        analysis("--moves 1,2,3,5,4,6,8,7,9"),
        finished("drawn", None, &[])
    );

    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("{HUMANS} --save game.toml"), "resign")
        .ok();
    let resigned: Value =
        serde_json::from_str(&sandbox.run("analyze --json --load game.toml", "").ok()).unwrap();
    assert_eq!(resigned, finished("won", Some("O"), &[]));
}

#[test]
fn with_no_proof_the_value_is_unknown_and_there_is_still_a_move() {
    let found = analysis("--size 15 --moves h8 --time 0.05 --all");
    assert_eq!(
        (&found["value"], &found["moves"]["a1"]),
        (&json!("unknown"), &json!("unknown"))
    );
    assert!(
        found["moves"]
            .get(found["best"].as_str().unwrap())
            .is_some()
    );
}

#[test]
fn the_verdict_reads_well() {
    let reports = [
        "--moves a1 --all",
        "--size 4x3 --skin grid",
        "--moves 1,4,2,5,3 --skin words",
        "--variant misere --moves 1,4,2,5,3 --skin compact",
        "--variant gravity --size 4 --win 3 --all --skin compact",
    ];
    insta::assert_snapshot!(
        reports
            .map(|args| output(&format!("analyze {args}"), ""))
            .join("\n")
    );
}

#[test]
fn under_gravity_only_the_landing_squares_are_listed() {
    let found = analysis("--variant gravity --size 4 --win 3 --moves b4 --all");
    let moves: Vec<&String> = found["moves"].as_object().unwrap().keys().collect();
    assert_eq!(moves, ["b3", "a4", "c4", "d4"]);
}

#[test]
fn an_unknown_value_comes_only_once_the_time_is_used() {
    let start = std::time::Instant::now();
    let found = analysis("--size 15 --moves h8,i9,j10 --time 0.3");
    assert_eq!(
        (&found["value"], &found["line"]),
        (&json!("unknown"), &json!([]))
    );
    assert!(start.elapsed().as_secs_f64() >= 0.3);
}
