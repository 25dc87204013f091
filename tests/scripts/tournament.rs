//! Scripts as entrants.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use super::{FIRST, STUBBORN};
use crate::sandbox::{Run, Sandbox};
use crate::tournament::{column, results};

fn with_bots(bots: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, script) in bots {
        sandbox.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(sandbox.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    sandbox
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
