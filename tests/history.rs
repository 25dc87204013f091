//! The history, which only a terminal writes.

use serde_json::{Value, json};

use crate::keyboard::Keyboard;
use crate::sandbox::{HUMANS, STATE, Sandbox, output};

const LINES: &str = "state/tictactoe/history.tsv";
const X_WINS: &str = "a1\ra2\rb1\rb2\rc1\r";

fn rounds(sandbox: &Sandbox) -> Vec<Value> {
    let listed: Value = serde_json::from_str(&sandbox.run("history --json", "").out).unwrap();
    listed["rounds"].as_array().unwrap().clone()
}

fn winners(sandbox: &Sandbox) -> Vec<Value> {
    rounds(sandbox)
        .iter()
        .map(|round| round["winner"].clone())
        .collect()
}

#[test]
fn a_round_is_kept_as_it_ends_and_can_be_listed_counted_shown_and_reviewed() {
    let sandbox = Sandbox::new();
    let (mut keyboard, _) = Keyboard::start(&sandbox, "--player human:Ada --player human");
    keyboard.send(X_WINS, "Ada wins");
    keyboard.send("y\rb2\rresign\r", "O wins");
    keyboard.send("y\rc3\r", "Ada plays 9");

    let mut older = rounds(&sandbox)[1].clone();
    assert_eq!(
        older["date"].take().as_str().unwrap().len(),
        "2026-12-26".len()
    );
    assert_eq!(
        older,
        json!({"number": 2, "date": null, "size": "3x3", "win": 3, "variant": "standard",
               "players": ["Ada", "O"], "winner": "Ada", "moves": ["a1", "a2", "b1", "b2", "c1"]})
    );
    let listed = sandbox.run("history", "").ok();
    assert!(listed.contains("O beat Ada in 1 move.\n2. ") && listed.contains("\n1. Ada vs O"));
    assert!(
        sandbox
            .run("stats", "")
            .ok()
            .contains("won 1, drawn 0, lost 1")
    );
    assert_eq!(
        sandbox.run("show --last", "").ok(),
        output("show --turn O --moves b2", "")
    );
    assert!(
        sandbox
            .run("review --last 2", "")
            .ok()
            .contains("Moves: 1. Ada a1, 2. O a2")
    );
    sandbox
        .run("show --last 3", "")
        .refused("the history holds 2");
}

#[test]
fn a_new_ending_replaces_one_that_was_undone_even_in_another_run() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send(X_WINS, "X wins");
    keyboard.send("y\rundo\rresign\r", "O wins");
    assert_eq!(winners(&sandbox), ["O"]);
    keyboard.end("undo\rquit\r");
    assert_eq!(winners(&sandbox), ["O"]);

    let (mut keyboard, _) = Keyboard::start(&sandbox, "--resume");
    keyboard.send("c1\r", "X wins");
    assert_eq!(winners(&sandbox), ["X"]);
    keyboard.send("size 3\rresign\r", "O wins");
    assert_eq!(winners(&sandbox), ["O", "X"]);
}

#[test]
fn a_pipe_a_flag_or_a_setting_keeps_none() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "resign").ok();
    Keyboard::start(&sandbox, "--no-history")
        .0
        .send("resign\r", "Computer wins");
    sandbox.write("config/tictactoe/config.toml", "history = false");
    Keyboard::start(&sandbox, "")
        .0
        .send("resign\r", "Computer wins");
    assert_eq!(sandbox.list(STATE), [""; 0]);

    Keyboard::start(&sandbox, "--no-config")
        .0
        .send("resign\r", "Computer wins");
    assert_eq!(winners(&sandbox), [""; 0]);
    sandbox.run("show --last", "").refused("the history is off");
    assert!(sandbox.run("stats --no-config", "").ok().contains("lost 1"));
}

#[test]
fn a_torn_line_or_two_terminals_at_once_lose_no_other_round() {
    let sandbox = Sandbox::new();
    Keyboard::humans(&sandbox).send(X_WINS, "X wins");
    let line = sandbox.read(LINES);
    sandbox.write(LINES, line.clone() + &line[..40]);

    let mut both = [(); 2].map(|()| Keyboard::humans(&sandbox));
    for keyboard in &mut both {
        keyboard.press(&"resign\ry\r".repeat(10));
    }
    for keyboard in &mut both {
        keyboard.send("", "Round 11");
    }
    assert_eq!(rounds(&sandbox).len(), 21);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_mentioned_once_and_stops_no_game() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{STATE}/other"), "");
    std::os::unix::fs::symlink("/dev/full", sandbox.path(LINES)).unwrap();
    let (said, status) = Keyboard::humans(&sandbox).end("resign\ry\rresign\rn\r");
    assert_eq!(
        (said.matches("missing from the history").count(), status),
        (1, 0)
    );
    assert_eq!(said.matches(" wins").count(), 2);
}

#[test]
fn auto_goes_on_from_where_it_stood_under_those_rules_unless_there_is_a_seed() {
    let sandbox = Sandbox::new();
    Keyboard::start(&sandbox, "--level auto")
        .0
        .send("resign\r", "Computer wins");
    for (flags, level) in [
        ("", 4),
        ("--size 4", 5),
        ("--seed 1", 5),
        ("--no-history", 5),
    ] {
        let (_, screen) = Keyboard::start(&sandbox, &format!("--level auto {flags}"));
        assert!(screen.contains(&format!("[auto, at {level}]")), "{flags}");
    }
    Keyboard::start(&sandbox, "").0.send("auto\r", "auto, at 4");
    Keyboard::start(&sandbox, "--level auto --size 4")
        .0
        .send("size 3\r", "auto, at 4");
    assert!(
        sandbox
            .run("stats", "")
            .ok()
            .contains("auto stands at level 4")
    );
}

#[test]
fn puzzles_begin_at_a_win_in_1_and_keep_a_streak_that_clear_leaves() {
    let sandbox = Sandbox::new();
    for streak in ["1 in a row", "2 in a row"] {
        let (mut keyboard, screen) = Keyboard::start(&sandbox, "puzzle");
        let flags = screen
            .split(['(', ')'])
            .find(|part| part.starts_with("--seed"))
            .unwrap();
        let puzzle: Value =
            serde_json::from_str(&output(&format!("puzzle --json {flags}"), "")).unwrap();
        assert_eq!(puzzle["in"], 1);
        keyboard.send(
            &format!("{}\r", puzzle["solution"][0].as_str().unwrap()),
            streak,
        );
        keyboard.send("y\r", "win in 2 moves");
    }
    Keyboard::humans(&sandbox).send("resign\r", "O wins");
    sandbox.run("history --clear", "n").ok();
    assert_eq!(rounds(&sandbox).len(), 1);
    sandbox.run("history --clear", "y").ok();
    assert_eq!(rounds(&sandbox).len(), 0);
    assert!(sandbox.run("stats", "").ok().contains("2 puzzles solved"));
}

#[test]
fn the_notes_of_format_1_are_read() {
    let sandbox = Sandbox::new();
    let notes = include_str!("../crates/extras/files/tests/fixtures/format-1-notes.tsv");
    sandbox.write(&format!("{STATE}/history-notes.tsv"), notes);
    assert!(
        Keyboard::start(&sandbox, "connect4 --level auto")
            .1
            .contains("[auto, at 8]")
    );
}

#[test]
fn a_history_that_an_editor_or_a_spreadsheet_has_saved_is_read_whole_and_added_to() {
    let encodings: [fn(String) -> Vec<u8>; 2] = [String::into_bytes, |text| {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }];
    for encode in encodings {
        let sandbox = Sandbox::new();
        Keyboard::humans(&sandbox).send(X_WINS, "X wins");
        sandbox.write(LINES, encode(format!("\u{feff}{}", sandbox.read(LINES))));
        assert_eq!(winners(&sandbox), ["X"]);
        Keyboard::humans(&sandbox).send("resign\r", "O wins");
        assert_eq!(winners(&sandbox), ["O", "X"]);
    }
}

#[test]
fn a_line_of_a_later_format_is_told_of_and_clear_leaves_it() {
    let sandbox = Sandbox::new();
    Keyboard::humans(&sandbox).send(X_WINS, "X wins");
    let later = format!("9{}", &sandbox.read(LINES)[1..]);
    sandbox.write(LINES, sandbox.read(LINES) + &later);
    for task in ["history", "stats", "show --last", "history --clear"] {
        let told = sandbox.run(task, "y").err;
        assert!(told.contains("history.tsv, line 2 is in the format of a later release"));
    }
    assert_eq!(sandbox.read(LINES), later);
}

#[test]
fn a_bad_byte_in_the_notes_costs_no_other_note() {
    let sandbox = Sandbox::new();
    let notes = format!("{STATE}/history-notes.tsv");
    let old = b"auto 4x4 4 standard 2\t8\nauto 5x5 4 st\xe4ndard 2\t7\n";
    sandbox.write(&notes, old);
    Keyboard::start(&sandbox, "--level auto")
        .0
        .send("resign\r", "Computer wins");
    assert!(
        std::fs::read(sandbox.path(&notes))
            .unwrap()
            .starts_with(old)
    );
    assert!(
        sandbox
            .run("stats", "")
            .ok()
            .contains("auto stands at level 8")
    );
}
