//! `tictactoe tournament`. The bots here are shell scripts.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::Value;

use crate::programs::{FIRST, STUBBORN};
use crate::sandbox::{Run, Sandbox};

fn with_bots(bots: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, script) in bots {
        sandbox.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(sandbox.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    sandbox
}

/// What `--json` prints, and any notes.
fn results(sandbox: &Sandbox, flags: &str) -> (Value, String) {
    let run = sandbox.run(&format!("tournament --json {flags}"), "");
    assert_eq!(run.status, Some(0), "{}", run.err);
    (serde_json::from_str(&run.out).unwrap(), run.err)
}

fn column(results: &Value, list: &str, key: &str) -> Vec<String> {
    let items = results[list].as_array().unwrap().iter();
    items
        .map(|it| it[key].to_string().replace('"', ""))
        .collect()
}

#[test]
fn everybody_plays_everybody_and_each_gets_a_report_whose_command_works() {
    let sandbox = with_bots(&[
        ("ada", FIRST),
        ("bo", "echo 'line 1' >&2; echo 'line 2' >&2; exit 1"),
    ]);
    let flags = "ada bo expert --rounds 4 --seed 1 --out my+results";
    let (results, _) = results(&sandbox, flags);
    assert_eq!(
        column(&results, "standings", "name"),
        ["expert", "ada", "bo"]
    );
    assert_eq!(
        column(&results, "standings", "points"),
        ["8.0", "4.0", "0.0"]
    );
    assert_eq!(column(&results, "standings", "forfeits"), ["0", "0", "8"]);
    assert_eq!(
        column(&results, "games", "first")
            .iter()
            .filter(|it| *it == "ada")
            .count(),
        4
    );
    for file in column(&results, "games", "file") {
        sandbox.output(&format!("show --load my+results/{file}"), "");
    }

    let crashed = sandbox.read("my results/reports/bo.txt");
    assert_eq!(crashed.matches("with no answer").count(), 8);
    assert!(crashed.contains("    line 1\n    line 2\n"), "{crashed}");
    let report = sandbox.read("my results/reports/ada.txt");
    assert!(report.contains("would have held the draw"), "{report}");
    let command = report
        .lines()
        .find_map(|it| it.strip_prefix("    tictactoe"))
        .unwrap();
    let mut shell = sandbox.isolated("sh");
    shell.args([
        "-c",
        &format!("\"$0\" {command}"),
        env!("CARGO_BIN_EXE_tictactoe"),
    ]);
    assert!(
        Run::of(&mut shell, "")
            .ok()
            .contains("ada turned a draw into a loss")
    );
    assert!(sandbox.read("my results/games/0002.log").contains("ada > "));
}

#[test]
fn the_tables_read_well() {
    let said = Sandbox::new().output("tournament 1 3 7 --seed 1 --out results", "");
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
fn openings_come_from_a_file_and_a_bot_that_cannot_follow_one_does_not_lose() {
    let sandbox = with_bots(&[("first", FIRST), ("stubborn", STUBBORN)]);
    sandbox.write(
        "openings",
        "\u{feff}# Two of them\r\nb2 a1\r\n\r\nA1, C1\r\n",
    );
    let (results, notes) = results(&sandbox, "first stubborn 2 --rounds 4 --openings openings");
    assert_eq!(column(&results, "standings", "forfeits"), ["0"; 3]);
    assert!(
        column(&results, "games", "moves")
            .iter()
            .map(|it| &it[..6])
            .eq(["[b2,a1", "[b2,a1", "[a1,c1", "[a1,c1"])
    );
    assert!(
        notes.contains("8 of stubborn's games are left out"),
        "{notes}"
    );
    sandbox.write("openings", "b2\nb2 b2\n");
    sandbox
        .run("tournament 1 2 --openings openings", "")
        .refused("line 2: move 2");
}

#[test]
fn one_that_hangs_floods_or_is_missing_stops_nobody_and_fills_no_disk() {
    let sandbox = with_bots(&[
        ("hangs", "sleep 1000"),
        ("floods", "yes | head -c 30000000 >&2; yes"),
    ]);
    let (results, notes) = results(
        &sandbox,
        "hangs floods missing 1 --rounds 1 --program-time 0.01 --jobs 6 --out out",
    );
    assert_eq!(results["standings"][0]["points"], 3.0);
    assert_eq!(column(&results, "games", "ending"), ["forfeit"; 6]);
    assert!(notes.contains("missing is no level and no file"));
    let size = |name: String| {
        fs::metadata(sandbox.path(&format!("out/games/{name}")))
            .unwrap()
            .len()
    };
    assert!(
        sandbox
            .list("out/games")
            .into_iter()
            .map(size)
            .all(|it| it < 1_100_000)
    );
}

#[test]
fn names_are_told_apart_and_are_safe_as_files() {
    let sandbox = with_bots(&[("a/bot", FIRST), ("b/bot", FIRST)]);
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
fn after_a_kill_the_same_command_goes_on_and_plays_no_game_twice() {
    // In its third game it kills the tournament.
    let script = format!("echo >> starts; [ $(wc -l < starts) = 3 ] && kill -9 $PPID\n{FIRST}");
    let (sandbox, flags) = (
        with_bots(&[("bot", &script)]),
        "bot 2 --rounds 6 --openings 1 --jobs 1 --out out",
    );
    let mut killed = sandbox.command(&format!("tournament {flags}"));
    assert_eq!(killed.stdout(Stdio::null()).status().unwrap().code(), None);
    let before = sandbox.read("out/games/0002.toml");

    let (all, _) = results(&sandbox, flags);
    assert_eq!(column(&all, "games", "ending"), ["board"; 6]);
    assert_eq!(
        (
            results(&sandbox, flags).0,
            sandbox.read("out/games/0002.toml")
        ),
        (all, before)
    );
    assert_eq!(sandbox.read("starts").lines().count(), 7);

    sandbox
        .run("tournament bot 3 --out out", "")
        .refused("another tournament, with a different `entrants`");
    sandbox
        .run(&format!("tournament {flags} --size 4"), "")
        .refused("`size`");
    sandbox.write("mine/games/notes", "");
    sandbox
        .run("tournament 1 2 --out mine", "")
        .refused("is no tournament's");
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
    assert_eq!(
        column(&results, "games", "cause"),
        [
            "no answer in 10 s",
            "it ended, or closed its output, with no answer"
        ]
    );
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
