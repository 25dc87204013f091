//! A script as a player.

use std::time::{Duration, Instant};

use rexpect::process::Signal;
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};

use super::{FIRST, STUBBORN};
use crate::keyboard::Keyboard;
use crate::sandbox::{Run, Sandbox};

fn with_bot(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bot", format!("#!/bin/sh\n{script}\n"));
    sandbox
}

#[test]
fn a_program_is_sent_the_last_move_and_the_legal_ones_in_reading_order() {
    let sandbox = with_bot("head -n 5 > log");
    sandbox
        .run("--size 3x2 --variant gravity --program sh+bot", "b")
        .ok();
    assert_eq!(sandbox.read("log"), "1 1\n3\n0 1\n1 0\n1 2\n");
}

#[test]
fn it_is_started_for_each_round_and_is_replayed_to_after_an_undo() {
    let sandbox = with_bot(FIRST);
    let said = sandbox
        .run("--program sh+bot", "b2;c1;undo;c3;resign;y")
        .ok();
    assert!(said.contains("X vs O [program]") && said.contains("O plays a1"));
    assert_eq!(
        sandbox.read("log"),
        "start 3x3 3 standard\n1 1, 8\n0 2, 6\nstart 3x3 3 standard\n1 1, 1\n2 2, 6\nstart 3x3 3 standard\n-1 -1, 9\n"
    );
}

#[test]
fn a_faulty_program_loses_the_round_with_the_cause_and_the_end_of_its_errors() {
    for (script, cause) in [
        (
            "echo 1 1; cat > /dev/null",
            "answered \"1 1\", which is not legal: b2 is taken",
        ),
        ("echo 99999999999 0; cat > /dev/null", "is off the board"),
        (
            "printf '\\033[2Jhi\\n'",
            "answered \"\\u{1b}[2Jhi\", which is not ROW COLUMN",
        ),
        ("yes | tr -d '\\n'", "a line of over 4 KiB"),
        ("yes", "not ROW COLUMN"),
        ("exit 3", "ended"),
        ("sleep 1000", "no answer in 0.1 s. X wins"),
        ("cat > /dev/null; echo 0 0", "must flush each line"),
        ("echo UNKNOWN command", "put gomocup: before its command"),
    ] {
        let sandbox = with_bot(&format!(
            "seq 100000 >&2; printf 'oh\\033c\\n' >&2; {script}"
        ));
        let time = if cause.contains("0.1") || cause.contains("flush") {
            0.1
        } else {
            60.0
        };
        let said = sandbox
            .run(&format!("--program sh+bot --program-time {time}"), "b2")
            .ok();
        assert!(
            said.contains(cause) && said.contains("O forfeits: "),
            "{said}"
        );
        assert!(
            said.contains("stderr: oh\\u{1b}c") && !said.contains('\x1b'),
            "{said}"
        );
        assert!(said.len() < 2000);
    }
}

#[test]
fn a_program_that_cannot_be_replayed_to_does_not_lose() {
    let said = with_bot(STUBBORN).output("--program sh+bot --moves b2,a1,b1", "c1");
    assert!(
        said.contains("Nobody loses: the round begins again") && said.contains("O plays a3"),
        "{said}"
    );
    assert!(
        !said.contains("forfeits") && !said.contains("wins"),
        "{said}"
    );
}

#[test]
fn a_forfeit_keeps_its_cause_in_a_saved_game_and_a_review_and_the_log_has_every_line() {
    let sandbox = with_bot("echo oops >&2; echo 1 1; cat > /dev/null");
    sandbox.output("--program sh+bot --save game.toml --program-log log", "b2");
    let cause = "it answered \"1 1\", which is not legal: b2 is taken";
    assert!(sandbox.read("game.toml").contains("ended = \"forfeit\""));
    assert!(
        sandbox
            .output("review game.toml", "")
            .contains(&format!("O lost by a forfeit: {cause}"))
    );
    let log = sandbox.read("log");
    assert!(
        ["O < 1 1\nO < 8\n", "O > 1 1\n", "O ! oops\n"]
            .iter()
            .all(|it| log.contains(it)),
        "{log}"
    );
}

#[test]
fn starting_is_not_charged_to_the_first_move() {
    let said = with_bot(&format!("sleep 0.3\n{FIRST}"))
        .output("--program sh+bot --program-time 0.05", "b2");
    assert!(said.contains("O plays a1"), "{said}");
}

#[test]
fn a_program_that_reads_the_terminal_hangs_nothing() {
    let sandbox = with_bot("read line < /dev/tty");
    let (mut keyboard, _) = Keyboard::start(&sandbox, "--program sh+bot --program-time 0.1");
    keyboard.send("b2\r", "O forfeits: no answer in 0.1 s");
    assert_eq!(keyboard.end("quit\r").1, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_blocks_no_signal() {
    let sandbox = Sandbox::new();
    let (mut keyboard, _) = Keyboard::start(&sandbox, "--program grep+SigBlk+/proc/self/status");
    keyboard.send("b2\r", "0000000000000000");
}

#[test]
fn the_time_that_the_game_spends_stopped_is_not_charged() {
    // It stops the game for longer than all its time, and answers once that has gone on again.
    let script = "read last; kill -STOP $PPID; sleep 3.2; kill -CONT $PPID; sleep 0.1; echo 0 0";
    let said = with_bot(script).output("--program sh+bot --program-time 1", "b2");
    assert!(said.contains("O plays a1"), "{said}");
}

/// A brain with every habit that real ones have. It notes what it is told.
const BRAIN: &str = r#"x=0
while read line; do
  line=${line%?}; [ "$line" = ABOUT ] || echo "$line" >> log
  case $line in
    START*) printf 'message caf\351\r\nOK\r' ;;
    ABOUT) echo 'A brain of the old kind' ;;
    DONE|BEGIN|TURN*) printf 'DEBUG thinking\n\nSUGGEST %s, 0\r' $x ;;
    PLAY*) echo "$x, 0"; x=$((x + 1)) ;;
    END) exit ;;
  esac
done"#;

#[test]
fn a_gomocup_program_takes_a_seat_with_all_its_habits() {
    let sandbox = with_bot(BRAIN);
    let said = sandbox.output(
        "renju --program gomocup:sh+bot --program-time 60 --quiet",
        "h8;h9",
    );
    assert!(
        said.contains("O plays a1") && said.contains("O plays b1"),
        "{said}"
    );
    let told = sandbox
        .read("log")
        .replace("INFO time_left 2147483647\n", "")
        .replace('\n', ";");
    assert_eq!(
        told,
        "START 15;INFO timeout_turn 60000;INFO timeout_match 0;INFO rule 4;BOARD;7,7,2;DONE;PLAY 0,0;TURN 7,8;PLAY 1,0;END;"
    );
    sandbox
        .run("--program gomocup:sh+bot", "")
        .refused("only for five in a row");
    sandbox
        .run("gomoku --opening swap2 --program sh+bot", "")
        .refused("has no swap2");
    sandbox.write("pbrain-first", "read line; exit 1");
    let said = sandbox.output("gomoku --program sh+pbrain-first --quiet", "h8");
    assert!(said.contains("If it speaks CodinGame's protocol"), "{said}");
}

/// What has ended is not running, even if nobody has collected it yet.
fn is_running(id: Pid) -> bool {
    let mut system = System::new();
    system.refresh_processes(ProcessesToUpdate::Some(&[id]), true);
    system
        .process(id)
        .is_some_and(|it| it.status() != ProcessStatus::Zombie)
}

#[test]
fn no_child_outlives_the_game_however_that_ends() {
    let stops: [fn(Keyboard); 3] = [
        |keyboard| assert_eq!(keyboard.end("quit\r").1, 0),
        |keyboard| assert_eq!(keyboard.end("\x03").1, 130),
        |keyboard| keyboard.kill(Signal::SIGKILL),
    ];
    for stop in stops {
        let sandbox =
            with_bot("trap '' INT TERM HUP; sleep 1000 & echo $$ $! > ids; echo 0 0; wait");
        let (mut keyboard, _) = Keyboard::start(&sandbox, "--program sh+bot");
        keyboard.send("b2\r", "O plays");
        stop(keyboard);
        let guard = Instant::now() + Duration::from_secs(60);
        for id in sandbox.read("ids").split_whitespace() {
            while is_running(id.parse().unwrap()) {
                assert!(Instant::now() < guard, "{id} lives on");
            }
        }
    }
}

#[test]
fn a_command_comes_only_from_the_command_line() {
    let sandbox = with_bot(FIRST);
    sandbox
        .run(
            "--program sh+bot --save game.toml",
            "b2;remember;players human program",
        )
        .ok();
    let (saved, settings) = (
        sandbox.read("game.toml"),
        sandbox.read("config/tictactoe/config.toml"),
    );
    assert!(
        saved.starts_with("format = 4") && !saved.contains("bot") && !settings.contains("program")
    );

    sandbox.write("log", "");
    sandbox.run("show --load game.toml", "").ok();
    sandbox
        .run("--load game.toml", "")
        .refused("give --program");
    sandbox.write("config/tictactoe/config.toml", "program = 'sh bot'");
    sandbox.run("", "").refused("no setting `program`");
    assert_eq!(sandbox.read("log"), "");
    let said = sandbox
        .run("--no-config --load game.toml --program sh+bot", "c3")
        .ok();
    assert!(said.contains("O plays b1"));
}

/// It needs `python3` and `ruby`, so only CI runs it.
#[test]
#[ignore]
fn the_bots_in_the_manual_play_a_hundred_rounds() {
    let page = include_str!("../../docs/bots.md");
    let block = |language: &str| {
        page.split(&format!("```{language}\n"))
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap()
    };
    let sandbox = Sandbox::new();
    sandbox.write("bot.py", block("python"));
    sandbox.write("bot.rb", block("ruby"));
    for command in ["python3 bot.py", "ruby bot.rb"] {
        let line = block("sh")
            .replace("python3 bot.py", command)
            .replace("tictactoe", "\"$0\"");
        let line = line.split('|').next().unwrap();
        let said = Run::of(
            sandbox
                .isolated("sh")
                .args(["-c", line, env!("CARGO_BIN_EXE_tictactoe")]),
            "",
        )
        .ok();
        assert!(
            said.contains("Round 100") && !said.contains("forfeits"),
            "{said}"
        );
        assert!(said.lines().nth_back(1).unwrap().starts_with("Score: "));
    }
}
