//! The Gomocup protocol, spoken to the real binary.
//!
//! A dialogue allows no time to think, or hours, so that none depends on the clock.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use assert_cmd::Command;

/// The replies to `lines`, in which `;` ends a line.
fn replies(lines: &str) -> Vec<String> {
    replies_to_bytes(format!("INFO timeout_turn 0;{lines};").replace(';', "\r\n"))
}

fn replies_to_bytes(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut brain = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    brain.timeout(Duration::from_secs(60)); // Only a guard against a hang.
    let finished = brain.arg("gomocup").write_stdin(input).assert();
    let finished = finished.success().stderr("");
    let output = String::from_utf8_lossy(&finished.get_output().stdout);
    output.lines().map(String::from).collect()
}

/// The first word of each reply, or `move` for a move.
fn kinds(lines: &str) -> Vec<String> {
    let kind = |reply: String| match reply.split(' ').next() {
        Some(word) if !word.contains(',') => word.to_string(),
        _ => "move".to_string(),
    };
    replies(lines).into_iter().map(kind).collect()
}

#[test]
fn the_brain_opens_in_the_centre_of_any_rectangle() {
    assert_eq!(replies("START 15;BEGIN"), ["OK", "7,7"]);
    assert_eq!(replies("RECTSTART 31,9;BEGIN"), ["OK", "15,4"]);
}

#[test]
fn about_gives_a_name_and_a_version() {
    let version = env!("CARGO_PKG_VERSION");
    let about = format!(r#"name="tictactoe", version="{version}""#);
    assert_eq!(replies("ABOUT"), [about]);
}

#[test]
fn line_ends_case_blank_lines_and_stray_bytes_do_no_harm() {
    let replies = replies_to_bytes(b"info timeout_turn 0\nstart 15\r\n\n\xff\xfe\n  begin");
    assert_eq!(
        replies,
        ["OK", "UNKNOWN that command is not supported", "7,7"]
    );
}

#[test]
fn nothing_is_said_after_end() {
    assert_eq!(replies("START 15;END;ABOUT"), ["OK"]);
    assert_eq!(replies("START 15;BOARD;1,1,1;END;DONE"), ["OK"]);
}

#[test]
fn start_and_restart_clear_the_board() {
    let replies = replies("START 15;BEGIN;RESTART;BEGIN;START 15;BEGIN");
    assert_eq!(replies, ["OK", "7,7", "OK", "7,7", "OK", "7,7"]);
}

#[test]
fn a_stone_that_is_taken_back_frees_its_square() {
    let replies = replies("START 15;BEGIN;TURN 7,7;TAKEBACK 7,7;TAKEBACK 7,7;BEGIN");
    let (taken, empty) = ("ERROR 7,7 is taken", "ERROR 7,7 has no stone");
    assert_eq!(replies, ["OK", "7,7", taken, "OK", empty, "7,7"]);
}

#[test]
fn the_stones_of_a_board_may_come_in_any_order() {
    let own = "0,0,1;1,0,1;2,0,1;3,0,1";
    let other = "0,5,2;1,5,2;2,5,2;3,5,2";
    for stones in [format!("{own};{other}"), format!("{other};{own}")] {
        assert_eq!(
            replies(&format!("START 20;BOARD;{stones};DONE")),
            ["OK", "4,0"]
        );
    }
}

#[test]
fn a_board_need_not_have_as_many_stones_for_each_side() {
    for side in [1, 2] {
        let stones = format!("0,0,{side};1,1,{side};2,2,{side};3,3,{side}");
        assert_eq!(
            replies(&format!("START 9;BOARD;{stones};DONE")),
            ["OK", "4,4"]
        );
    }
}

#[test]
fn play_goes_on_from_a_board() {
    let replies = replies("START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;0,1,2;0,2,2;DONE;TURN 0,4");
    assert_eq!(replies, ["OK", "4,0", "0,3"]);
}

#[test]
fn six_in_a_row_wins_too() {
    let stones = "0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,5,2;1,5,2;2,5,2;3,5,2;9,9,2";
    assert_eq!(
        replies(&format!("START 15;BOARD;{stones};DONE")),
        ["OK", "3,0"]
    );
}

#[test]
fn a_faulty_board_gets_one_error_and_changes_nothing() {
    for stones in ["1,1,1;1,1,2", "15,0,1", "1,1,3", "1,1", "BEGIN", "what"] {
        let lines = format!("START 15;BEGIN;BOARD;{stones};2,2,2;DONE;TAKEBACK 7,7");
        assert_eq!(kinds(&lines), ["OK", "move", "ERROR", "OK"], "{stones}");
    }
}

#[test]
fn there_is_no_move_once_the_game_is_over() {
    let won = replies("START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE");
    assert_eq!(won, ["OK", "ERROR the game is over"]);
    let full = replies("RECTSTART 5,1;BOARD;0,0,2;1,0,1;2,0,2;3,0,1;4,0,2;DONE");
    assert_eq!(full, won);
}

#[test]
fn another_rule_is_refused_only_when_a_move_is_asked_for() {
    for rule in [2, 3, 8] {
        let lines = format!("INFO rule {rule};START 15;BEGIN;TURN 1,1;INFO rule 0;TURN 1,1");
        assert_eq!(kinds(&lines), ["OK", "ERROR", "ERROR", "move"]);
    }
}

#[test]
fn each_rule_is_played_by() {
    // The brain has X X . X X X on the top row, and the opponent a four that ends at 4,9.
    let stones = "0,0,1;0,9,2;1,0,1;1,9,2;3,0,1;2,9,2;4,0,1;14,14,2;5,0,1;3,9,2";
    for (rule, reply) in [(0, "2,0"), (1, "4,9"), (4, "4,9")] {
        let lines = format!("START 15;INFO rule {rule};BOARD;{stones};DONE");
        assert_eq!(replies(&lines), ["OK", reply], "{rule}");
    }
    // Under renju six will do for White, who is whoever did not have the first stone.
    let lines = format!("START 15;INFO rule 4;BOARD;9,5,2;{stones};DONE");
    assert_eq!(replies(&lines), ["OK", "2,0"]);
}

#[test]
fn swap2_is_answered_at_each_stage_and_play_goes_on() {
    let after = |stones: &str, next: &str| {
        replies(&format!(
            "START 15;INFO timeout_turn 1000000;INFO max_node 20000;SWAP2BOARD{stones};DONE{next}"
        ))
    };
    assert_eq!(after("", "")[1].split(' ').count(), 3);
    let swapped = after(";7,7;0,0;8,7", ";TURN 0,2;TURN 7,7");
    assert_eq!(
        (swapped[1].as_str(), swapped[3].as_str()),
        ("SWAP", "ERROR 7,7 is taken")
    );
    // With three black stones in a row, the brain as Black makes its open four.
    let swapped = after(";7,7;0,0;8,7;0,14;6,7", ";TURN 14,0");
    assert!(
        swapped[1] == "SWAP" && ["5,7", "9,7"].contains(&swapped[2].as_str()),
        "{swapped:?}"
    );
    assert_eq!(
        kinds(
            "START 15;INFO timeout_turn 1000000;INFO max_node 20000;SWAP2BOARD;0,0;7,7;14,14;DONE"
        ),
        ["OK", "move"]
    );
    assert_eq!(kinds("START 15;SWAP2BOARD;7,7;DONE"), ["OK", "ERROR"]);
}

#[test]
fn a_depth_ends_a_search_that_has_all_day() {
    let lines = "START 15;INFO timeout_turn 100000000;INFO max_depth 2;TURN 7,7";
    assert_eq!(kinds(lines), ["OK", "move"]);
}

#[test]
fn no_info_is_answered_and_no_limit_stops_play() {
    let infos = "INFO;INFO folder C:\\a b;INFO time_left -5;INFO rule x;\
                 INFO timeout_match 99999999999999999999999";
    assert_eq!(kinds(&format!("START 15;{infos};TURN 3,3")), ["OK", "move"]);
}

#[test]
fn bad_commands_are_errors_and_strange_ones_are_unknown() {
    let early = "BEGIN;TURN 1,1;RESTART;TAKEBACK 1,1;BOARD;DONE";
    assert_eq!(kinds(early), ["ERROR"; 5]);
    let sizes = "START;START 0;START 4;START 257;START x;START 9 9 9;RECTSTART 9;RECTSTART 4,4";
    assert_eq!(kinds(sizes), ["ERROR"; 8]);
    let moves = "START 15;TURN;TURN 15,0;TURN -1,2;TURN 1,2,3;DONE;1,1,1";
    assert_eq!(kinds(moves)[1..], ["ERROR"; 6]);
    assert_eq!(kinds("PLAY 1,1;YXDRAW"), ["UNKNOWN"; 2]);
}

#[test]
fn a_binary_named_as_a_brain_needs_no_subcommand() {
    // A link, because a copy that another test's child holds open cannot be run.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for name in ["pbrain-tictactoe", "PBRAIN-LOUD"] {
        let path = folder
            .path()
            .join(name.to_owned() + std::env::consts::EXE_SUFFIX);
        std::fs::hard_link(env!("CARGO_BIN_EXE_tictactoe"), &path).unwrap();
        let finished = Command::new(path).write_stdin("START 20\n").assert();
        finished.success().stdout("OK\n");
    }
}

const HOURS: &str = "INFO timeout_turn 9000000";

#[test]
fn end_cuts_a_search_short_and_its_move_is_still_given() {
    assert_eq!(
        kinds(&format!("{HOURS};START 15;TURN 7,7;END")),
        ["OK", "move"]
    );
    let four = "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;DONE";
    assert_eq!(
        replies(&format!("{HOURS};START 15;{four};END")),
        ["OK", "4,0"]
    );
}

#[test]
fn neither_the_end_of_input_nor_an_earlier_stop_cuts_a_search() {
    // A search cannot end before its time, however busy the machine.
    let asked = std::time::Instant::now();
    let lines = "INFO timeout_turn 400;START 15;YXSTOP;TURN 7,7";
    assert_eq!(kinds(lines), ["OK", "move"]);
    assert!(asked.elapsed() >= Duration::from_millis(150));
}

#[test]
fn a_stop_gets_the_move_while_the_manager_waits_for_it() {
    let mut brain = std::process::Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    brain
        .arg("gomocup")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut brain = brain.spawn().unwrap();
    let mut input = brain.stdin.take().unwrap();
    let mut output = BufReader::new(brain.stdout.take().unwrap()).lines();

    writeln!(input, "{HOURS}\nSTART 15\nTURN 7,7").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "OK");
    writeln!(input, "yxstop").unwrap();
    assert!(output.next().unwrap().unwrap().contains(','));
    writeln!(input, "END").unwrap();
    assert!(brain.wait().unwrap().success());
}

#[test]
fn the_yixin_board_can_start_and_play_a_game() {
    // Its levels allow half an hour a move, and limit the positions instead.
    let start = "info show_detail 1;yxshowinfo;START 15 15;INFO max_node 10000;\
                 INFO timeout_match 100000000;INFO timeout_turn 2000000;INFO rule 0";
    let look = "start 15 15;yxboard;7,7,2;done;yxshowforbid;yxquerydatabaseall;7,7;done";
    let play = "yxhashclear;start 15 15;board;7,7,2;done;yxblockreset;yxblockpathreset;turn 0,0";
    assert_eq!(
        kinds(&format!("{start};{look};{play}")),
        ["OK", "OK", "OK", "move", "move"]
    );

    let four = "yxboard;0,0,1;1,0,1;2,0,1;3,0,1;done";
    assert_eq!(
        replies(&format!("start 15 15;{four};yxnbest 2")),
        ["OK", "4,0"]
    );
    // 9 columns and 31 rows, and the row comes first.
    assert_eq!(replies("start 9 31;begin"), ["OK", "15,4"]);
}

#[test]
fn a_command_of_several_lines_gets_one_reply() {
    for list in ["yxblock;1,1", "yxsoosorvstep2;7,7"] {
        assert_eq!(
            kinds(&format!("START 15;{list};DONE;BEGIN")),
            ["OK", "UNKNOWN", "move"]
        );
    }
}

#[test]
fn too_little_memory_is_an_error_when_a_move_is_asked_for() {
    let lines =
        "INFO max_memory 1000000;START 15;BEGIN;INFO max_memory 12000000;BEGIN;START 256;BEGIN";
    assert_eq!(kinds(lines), ["OK", "ERROR", "move", "OK", "ERROR"]);
}

#[test]
fn a_line_that_is_too_long_is_skipped_whole() {
    let padding = " ".repeat(5000);
    let lines = format!("START 15;INFO folder{padding}x;BEGIN{padding}END;BEGIN");
    assert_eq!(kinds(&lines), ["OK", "ERROR", "move"]);
}
