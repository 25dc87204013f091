//! `tictactoe tournament`. `scripts` has the tests that need bots.

use std::fs;

use serde_json::Value;

use crate::sandbox::Sandbox;

/// What `--json` prints, and any notes.
pub fn results(sandbox: &Sandbox, flags: &str) -> (Value, String) {
    let run = sandbox.run(&format!("tournament --json {flags}"), "");
    assert_eq!(run.status, Some(0), "{}", run.err);
    (serde_json::from_str(&run.out).unwrap(), run.err)
}

pub fn column(results: &Value, list: &str, key: &str) -> Vec<String> {
    let items = results[list].as_array().unwrap().iter();
    items
        .map(|it| it[key].to_string().replace('"', ""))
        .collect()
}

#[test]
fn the_tables_read_well() {
    let said = Sandbox::new()
        .output("tournament 1 3 7 --seed 1 --out results", "")
        .replace('\\', "/");
    let without_times = said
        .lines()
        .map(|line| line.rsplit_once(" ±").map_or(line, |it| it.0));
    insta::assert_snapshot!(Vec::from_iter(without_times).join("\n"));
}

#[test]
fn a_seed_repeats_the_games_on_any_number_of_jobs_and_openings_go_both_ways() {
    for variant in variants::Known::ALL {
        let play = |more: &str| {
            results(
                &Sandbox::new(),
                &format!("2 3 --variant {variant} --rounds 4 --openings 2 {more}"),
            )
            .0
        };
        let games = play("--seed 1 --jobs 1");
        assert_eq!(games, play("--seed 1 --jobs 3"));
        assert_ne!(games, play("--seed 2"));
        let opening = |game: usize| games["games"][game]["moves"].as_array().unwrap()[..2].to_vec();
        assert!(
            opening(0) == opening(1) && opening(2) == opening(3),
            "{games}"
        );
        assert_eq!(column(&games, "games", "first"), ["2", "3", "2", "3"]);
    }
}

#[test]
fn names_are_told_apart_and_are_safe_as_files() {
    let sandbox = Sandbox::new();
    let (results, _) = results(
        &sandbox,
        "a/bot b/bot 1 1 ../x=false ..?x=false CON=false --rounds 1 --out out",
    );
    let mut names = column(&results, "standings", "name");
    names.sort();
    assert_eq!(names, ["../x", "..?x", "1", "1-2", "CON", "a-bot", "b-bot"]);
    let files = ["1-2", "1", "_CON", "___x-2", "___x", "a-bot", "b-bot"];
    assert_eq!(
        sandbox.list("out/reports"),
        files.map(|it| format!("{it}.txt"))
    );
}

#[test]
fn a_folder_of_format_1_goes_on() {
    let (sandbox, fixture) = (
        Sandbox::new(),
        concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/crates/extras/tournament/fixtures/format-1"
        ),
    );
    for file in ["tournament.toml", "games/0001.toml", "games/0001.stderr"] {
        sandbox.write(
            &format!("out/{file}"),
            fs::read(format!("{fixture}/{file}")).unwrap(),
        );
    }
    let (results, _) = results(&sandbox, "ada=false 3 --rounds 2 --out out");
    assert_eq!(column(&results, "games", "cause")[0], "no answer in 10 s");
    assert_eq!(column(&results, "games", "ending"), ["forfeit"; 2]);
    assert!(
        sandbox
            .read("out/reports/ada.txt")
            .contains("    Still thinking")
    );
}

#[test]
fn what_makes_no_tournament_is_refused() {
    for (flags, cause) in [
        ("1", "two entrants"),
        ("1 auto", "auto cannot enter"),
        ("1 2 --openings 1 --rounds 3", "must be even"),
        ("1 2 3 --rounds 400000", "at most 1000000"),
        ("1 pbrain-x", "only for five in a row"),
        ("1 2 --opening swap2", "swap2 is for"),
    ] {
        Sandbox::new()
            .run(&format!("tournament {flags}"), "")
            .refused(cause);
    }
}
