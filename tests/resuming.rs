//! The state folder, which keeps the matches that are played on a terminal.

use rexpect::process::Signal;
use rexpect::session::spawn_command;

use crate::keyboard::{Keyboard, PATIENCE_MS, game};
use crate::sandbox::{HUMANS, STATE, Sandbox};

/// The names of the matches in the state folder.
fn files(sandbox: &Sandbox) -> Vec<String> {
    let mut names = sandbox.list(STATE);
    names.retain(|name| !name.starts_with("history"));
    names
}

#[test]
fn however_play_is_stopped_it_resumes_at_the_last_move() {
    let stops: [fn(Keyboard); 5] = [
        |keyboard| assert!(keyboard.end("quit\r").0.contains("tictactoe --resume")),
        |keyboard| assert_eq!(keyboard.end("\x04").1, 0),
        |keyboard| assert_eq!(keyboard.end("\x03").1, 130),
        |keyboard| keyboard.kill(Signal::SIGHUP),
        |keyboard| keyboard.kill(Signal::SIGKILL),
    ];
    for stop in stops {
        let sandbox = Sandbox::new();
        let mut keyboard = Keyboard::humans(&sandbox);
        assert_eq!(files(&sandbox), [""; 0]);
        keyboard.send("b2\ra1\r", "O plays 1");
        stop(keyboard);

        let (mut keyboard, screen) =
            Keyboard::start(&sandbox, "--resume --skin grid --color never");
        assert!(screen.contains("|(O)| 2 | 3 |") && screen.contains("| 4 | X | 6 |"));
        keyboard.send("resign\r", "O wins");
        assert_eq!(files(&sandbox), [""; 0]);
    }
}

#[test]
fn the_state_folder_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    Keyboard::humans(&sandbox).send("b2\r", "X plays");
    for folder in ["state", STATE] {
        let mode = sandbox
            .path(folder)
            .metadata()
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o777, 0o700);
    }
}

#[test]
fn computers_alone_are_kept_from_their_first_move_but_not_after_each() {
    let sandbox = Sandbox::new();
    let args = "--player easy --player easy --size 30 --win 30 --rounds 1000000 --quiet";
    let started = std::time::Instant::now();
    let mut session = spawn_command(game(&sandbox, args), Some(PATIENCE_MS)).unwrap();
    let mut versions = std::collections::BTreeSet::new();
    for _ in 0..100 {
        session.exp_string(" plays ").unwrap();
        versions.insert(sandbox.read(&format!("{STATE}/{}", files(&sandbox).pop().unwrap())));
    }
    assert!(versions.len() as u64 <= 1 + started.elapsed().as_secs() / 5);
    Keyboard(session).kill(Signal::SIGKILL);
}

#[test]
fn two_terminals_never_replace_each_others_match() {
    let sandbox = Sandbox::new();
    let mut first = Keyboard::humans(&sandbox);
    first.send("b2\r", "X plays");
    Keyboard::start(&sandbox, "--resume")
        .0
        .send("a1\r", "O plays");
    first.send("c3\r", "O plays");
    Keyboard::humans(&sandbox).send("c1\r", "X plays");

    let moves = |name: &String| {
        sandbox
            .read(&format!("{STATE}/{name}"))
            .lines()
            .last()
            .unwrap()
            .replace('"', "")
    };
    let kept: Vec<String> = files(&sandbox).iter().map(moves).collect();
    assert_eq!(
        kept,
        ["moves = [b2, c3]", "moves = [b2, a1]", "moves = [c1]"]
    );
}

#[test]
fn no_match_is_deleted_to_make_room_and_no_file_of_the_users() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{HUMANS} --save old.toml"), "a1").ok();
    sandbox.write(&format!("{STATE}/match-notes.txt"), "mine");
    for age in 0..25 {
        sandbox.write(
            &format!("{STATE}/match-0{age:02}.toml"),
            sandbox.read("old.toml"),
        );
    }
    Keyboard::humans(&sandbox).send("b2\r", "X plays");
    assert_eq!(files(&sandbox).len(), 27);
}

#[test]
fn history_numbers_the_matches_for_resume_and_clear_asks_about_them() {
    let sandbox = Sandbox::new();
    for name in ["Ada", "Bo"] {
        let (keyboard, _) = Keyboard::start(&sandbox, &format!("--name {name}"));
        keyboard.end("b2\rquit\r");
    }
    let listed = sandbox.run("history", "").ok();
    assert!(listed.contains("1. Bo vs O") && listed.contains("2. Ada vs O"));
    assert!(sandbox.run("--resume 2", "").ok().contains("Ada"));
    sandbox.run("--resume 3", "").refused("history lists 2");

    sandbox.run("history --clear", "n").ok();
    assert_eq!(files(&sandbox).len(), 2);
    let _playing = Keyboard::start(&sandbox, "--resume");
    assert!(
        sandbox
            .run("history --clear", "y")
            .ok()
            .contains("Deleted 1 unfinished match")
    );
    assert!(sandbox.run("history", "").ok().contains("1. Bo vs O"));
}

#[test]
fn a_damaged_file_is_named_and_left_and_the_next_match_is_resumed() {
    let sandbox = Sandbox::new();
    Keyboard::humans(&sandbox).end("b2\rquit\r");
    let damaged = format!("{STATE}/match-9.toml");
    sandbox.write(&damaged, "format = 4\nsize = ");
    let run = sandbox.run("--resume", "a1");
    assert!(run.err.contains("match-9.toml: line 2") && run.out.contains("O plays a1"));
    sandbox.run("history --clear", "y");
    assert_eq!(files(&sandbox), ["match-9.toml"]);
}

#[test]
fn a_new_match_or_a_round_begun_again_leaves_the_old_one_to_resume() {
    for typed in [
        "size 8\ry",
        "gomoku\ry",
        "players human:A human:B\ry",
        "new",
    ] {
        let sandbox = Sandbox::new();
        Keyboard::humans(&sandbox).end(&format!("b2\r{typed}\ra1\rquit\r"));
        assert_eq!(kept(&sandbox), ["[a1]", "[b2]"], "{typed}");

        let sandbox = Sandbox::new();
        Keyboard::humans(&sandbox).end(&format!("b2\r{typed}\rundo\ra1\rquit\r"));
        assert_eq!(kept(&sandbox), ["[b2, a1]"], "{typed}");
    }
}

#[test]
fn a_match_of_several_rounds_and_no_set_length_is_kept_until_somebody_says_no() {
    let sandbox = Sandbox::new();
    Keyboard::humans(&sandbox).end("resign\ry\rb2\rresign\rquit\r");
    assert!(sandbox.run("history", "").ok().contains("after round 2"));
    let (said, _) = Keyboard::spawn(&sandbox, "--resume").end("n\r");
    assert!(said.contains("Play again?"));
    assert_eq!(files(&sandbox), [""; 0]);
}

#[test]
fn on_a_terminal_save_asks_before_it_replaces_a_finished_game() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("{HUMANS} --save g.toml"), "b2;resign")
        .ok();
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send("a1\rsave g.toml\rn\r", "Not saved");
    assert!(sandbox.read("g.toml").contains("b2"));
    keyboard.send("save g.toml\ry\r", "Saved to");
    assert!(sandbox.read("g.toml").contains("a1"));
}

#[test]
fn a_state_folder_that_cannot_be_made_is_mentioned_once() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file in the way");
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send("b2\r", "cannot be kept");
    let (said, _) = keyboard.end("a1\rquit\r");
    assert!(said.contains("O plays 1") && !said.contains("kept"));
}

#[test]
fn a_match_that_is_finished_from_its_saved_file_is_not_left_to_resume() {
    let sandbox = Sandbox::new();
    Keyboard::humans(&sandbox).send("b2\rsave game.toml\r", "Saved to");
    let (mut keyboard, _) = Keyboard::start(&sandbox, "--load game.toml");
    keyboard.send("a1\rresign\r", "O wins");
    assert_eq!(files(&sandbox), [""; 0]);
}

/// The moves of each match that is kept, in sorted order.
fn kept(sandbox: &Sandbox) -> Vec<String> {
    let moves = |name: String| {
        let text = sandbox.read(&format!("{STATE}/{name}"));
        text.rsplit_once("moves = ")
            .unwrap()
            .1
            .trim()
            .replace('"', "")
    };
    let mut kept: Vec<String> = files(sandbox).into_iter().map(moves).collect();
    kept.sort();
    kept
}

#[test]
fn a_second_terminal_cannot_take_a_match_from_one_that_is_still_playing_it() {
    for (typed, reply) in [("resign\r", "X wins"), ("a1\rundo\rundo\r", "X starts")] {
        let sandbox = Sandbox::new();
        let mut first = Keyboard::humans(&sandbox);
        first.send("b2\r", "X plays");
        Keyboard::start(&sandbox, "--resume").0.send(typed, reply);
        first.kill(Signal::SIGKILL);
        assert_eq!(kept(&sandbox), ["[b2]"]);
    }
}

#[test]
fn quit_writes_the_match_again_if_its_file_has_gone() {
    let sandbox = Sandbox::new();
    let mut first = Keyboard::humans(&sandbox);
    first.send("b2\r", "X plays");
    let (second, _) = Keyboard::start(&sandbox, "--resume");
    first.send("resign\r", "X wins");
    assert_eq!(kept(&sandbox), [""; 0]);
    assert!(second.end("quit\r").0.contains("The match is kept"));
    assert_eq!(kept(&sandbox), ["[b2]"]);
}

#[test]
fn two_terminals_that_move_at_the_same_moment_both_keep_their_branch() {
    for _ in 0..10 {
        let sandbox = Sandbox::new();
        let mut first = Keyboard::humans(&sandbox);
        first.send("b2\r", "X plays");
        let (mut second, _) = Keyboard::start(&sandbox, "--resume");
        first.press("a1\r");
        second.press("c3\r");
        first.send("", "O plays");
        second.send("", "O plays");
        assert_eq!(kept(&sandbox), ["[b2, a1]", "[b2, c3]"]);
    }
}

#[test]
fn of_two_terminals_that_save_to_one_file_one_moves_to_a_file_beside_it() {
    for ending in ["\r", "\rresign\r", "\rresign\ry\r"].repeat(3) {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{HUMANS} --save g.toml"), "b2").ok();
        let mut both = [(); 2].map(|()| Keyboard::start(&sandbox, "--load g.toml --save g.toml").0);
        both[0].press(&format!("a1{ending}"));
        both[1].press(&format!("c3{ending}"));
        let said = both.map(|keyboard| keyboard.end("quit\r").0);
        assert_eq!(said.concat().matches("is saved to g-2.toml").count(), 1);
        let texts = sandbox.read("g.toml") + &sandbox.read("g-2.toml");
        assert!(texts.contains(r#"["b2", "a1"]"#) && texts.contains(r#"["b2", "c3"]"#));
    }
}

#[test]
fn a_comment_that_is_written_during_play_is_kept() {
    let sandbox = Sandbox::new();
    let (mut keyboard, _) = Keyboard::start(&sandbox, &format!("{HUMANS} --save g.toml"));
    keyboard.send("b2\r", "X plays");
    sandbox.write("g.toml", format!("# Mine\n{}", sandbox.read("g.toml")));
    keyboard.send("a1\r", "O plays");
    let text = sandbox.read("g.toml");
    assert!(text.starts_with("# Mine\n") && text.contains("a1"));
}

#[test]
fn quit_tries_a_failed_autosave_again() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file in the way");
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send("b2\r", "cannot be kept");
    std::fs::remove_file(sandbox.path("state")).unwrap();
    assert!(keyboard.end("quit\r").0.contains("The match is kept"));
    assert_eq!(kept(&sandbox), ["[b2]"]);
}

#[test]
fn if_that_fails_too_it_prints_a_command_that_brings_the_round_back() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file in the way");
    let start = format!("{HUMANS} --position ..../.O../.... --turn O");
    let (said, _) = Keyboard::start(&sandbox, &start).0.end("a1\rd3\rquit\r");
    let flags = said.rsplit_once("tictactoe ").unwrap().1.trim();
    let flags = flags.replace("\"a1 d3\"", "a1,d3");
    assert_eq!(
        sandbox.run(&flags, "").ok(),
        sandbox.run(&format!("{start} --moves a1,d3"), "").ok()
    );
}
