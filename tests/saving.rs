//! Saved games on a real disk.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::sandbox::{HUMANS, Sandbox, output};

fn with_game(typed: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("{HUMANS} --seed 1 --save game.toml"), typed)
        .ok();
    sandbox
}

fn moves(sandbox: &Sandbox, file: &str) -> String {
    sandbox
        .read(file)
        .rsplit_once("moves = ")
        .unwrap()
        .1
        .trim()
        .replace('"', "")
}

#[test]
fn piped_play_writes_nothing_unasked() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run("", "5;quit").ok().contains("resume"));
    assert_eq!(sandbox.list(""), [""; 0]);
}

#[test]
fn the_command_writes_once_and_the_flag_keeps_up() {
    let sandbox = with_game("b2;save ~/my copy.toml;a1;c3;undo");
    assert_eq!(moves(&sandbox, "my copy.toml"), "[b2]");
    assert_eq!(moves(&sandbox, "game.toml"), "[b2, a1]");
    assert_eq!(sandbox.list(""), ["game.toml", "my copy.toml"]);
}

#[test]
fn a_loaded_file_is_written_only_if_save_names_it_too() {
    let sandbox = with_game("b2");
    let transcript = sandbox.run("--load game.toml", "a1").ok();
    assert!(transcript.contains("O plays a1") && !transcript.contains("X plays"));
    assert_eq!(moves(&sandbox, "game.toml"), "[b2]");

    sandbox
        .run("--load game.toml --save ./game.toml", "undo;c3")
        .ok();
    assert_eq!(moves(&sandbox, "game.toml"), "[c3]");
}

#[test]
fn options_that_contradict_the_file_are_refused_and_the_rest_are_taken() {
    let sandbox = with_game("b2");
    for flag in [
        "--size 4",
        "--win line",
        "--variant misere",
        "--seed 2",
        "--first 2",
        "--rounds 3",
        "--first-to 3",
        "--level easy",
        "--player human --player easy",
    ] {
        sandbox
            .run(&format!("--load game.toml {flag}"), "")
            .refused("contradicts the saved game");
    }
    let agreeing = format!(
        "--load game.toml {HUMANS} --size 3 --win 3 --seed 1 --first 1 --time 2 --skin grid"
    );
    assert!(sandbox.run(&agreeing, "").ok().contains("|(X)|"));
}

#[test]
fn another_game_is_replaced_only_with_overwrite() {
    for typed in ["b2", "b2;resign", "b2;resign;y;resign"] {
        let sandbox = with_game(typed);
        let before = sandbox.read("game.toml");
        // A new match may begin just as the saved one did, and is still another.
        let same_start = format!("{HUMANS} --seed 1 --moves b2");
        sandbox
            .run(&format!("{same_start} --save game.toml"), "a1")
            .refused("holds another game");
        let said = sandbox.run(&same_start, "save game.toml;a1").ok();
        assert!(said.contains("holds another game") && said.contains("O plays a1"));
        assert_eq!(sandbox.read("game.toml"), before);

        for (flags, typed, last) in [
            ("--overwrite --save game.toml", "a1", "[a1]"),
            ("--overwrite", "b1;save game.toml", "[b1]"),
            ("", "c1;save game.toml --overwrite", "[c1]"),
        ] {
            sandbox.run(&format!("{HUMANS} {flags}"), typed).ok();
            assert_eq!(moves(&sandbox, "game.toml"), last);
        }
    }
}

#[test]
fn a_file_holds_every_round_and_game_picks_one() {
    let sandbox = with_game("b2;resign;y;a1;new;c3");
    sandbox
        .run("--load game.toml --save game.toml", "resign;y;a3")
        .ok();
    for (game, flags) in [
        ("--game 1", "--moves b2"),
        ("--game 2", "--turn O --moves a1"),
        ("--game 3", "--turn O --moves c3"),
        ("", "--moves a3"),
    ] {
        let shown = sandbox
            .run(&format!("show --load game.toml {game}"), "")
            .ok();
        assert_eq!(shown, output(&format!("show {flags}"), ""));
    }
    sandbox
        .run("show --load game.toml --game 5", "")
        .refused("holds only 4");
    sandbox
        .run("--load game.toml --game 2 --save game.toml", "")
        .refused("holds another game");
}

#[test]
fn a_new_match_leaves_the_old_one_in_its_file() {
    for command in [
        "size 8",
        "gomoku",
        "win 2",
        "players human:Ada human:Bo",
        "resign;size 3",
    ] {
        let sandbox = with_game(&format!("b2;{command};a1"));
        assert_eq!(moves(&sandbox, "game.toml"), "[b2]");
        assert_eq!(moves(&sandbox, "game-2.toml"), "[a1]");
    }
    // With nothing played there is nothing to leave.
    assert_eq!(with_game("size 8;a1").list(""), ["game.toml"]);
}

#[test]
fn undo_and_redo_go_between_two_matches_and_their_files() {
    for (typed, expected) in [
        ("b2;size 8;size 9;undo;a1", "b2;a1"),
        ("b2;resign;y;size 8;undo;a1", "b2;a1"),
        ("b2;resign;y;undo;redo;a1", "b2;resign;y;a1"),
        ("b2;resign;size 8;undo;redo;a1", "b2;resign;size 8;a1"),
        ("b2;resign;size 8;undo;size 8;a1", "b2;size 8;a1"),
    ] {
        let texts =
            |sandbox: Sandbox| Vec::from_iter(sandbox.list("").iter().map(|it| sandbox.read(it)));
        assert_eq!(
            texts(with_game(typed)),
            texts(with_game(expected)),
            "{typed}"
        );
    }
}

#[test]
fn comments_outlast_saving_and_go_into_a_copy() {
    let sandbox = with_game("b2");
    let noted = sandbox
        .read("game.toml")
        .replace("\"b2\"]", "\"b2\"] # the centre");
    sandbox.write(
        "game.toml",
        format!("# With Ada\r{}", noted.replace('\n', "\r")),
    );
    sandbox
        .run(
            "--load game.toml --save game.toml",
            "resign;y;a1;save copy.toml",
        )
        .ok();
    for name in ["game.toml", "copy.toml"] {
        let text = sandbox.read(name);
        assert!(text.starts_with("# With Ada\n") && text.contains("[\"b2\"] }, # the centre"));
    }
}

#[test]
fn the_flag_replaces_an_earlier_moment_of_a_match_that_was_loaded_or_resumed() {
    for source in ["--load state/tictactoe/match-1.toml", "--resume"] {
        let sandbox = with_game("b2");
        let later = sandbox
            .read("game.toml")
            .replace("\"b2\"", "\"b2\", \"a1\"");
        sandbox.write("state/tictactoe/match-1.toml", later);
        sandbox
            .run(&format!("{source} --save game.toml"), "c3")
            .ok();
        assert_eq!(moves(&sandbox, "game.toml"), "[b2, a1, c3]");
    }
}

#[test]
fn one_human_gets_the_usual_opponent_and_agrees_with_its_saved_game() {
    for (level, kind) in [("", "expert"), ("--level easy", "easy")] {
        let sandbox = Sandbox::new();
        let flags = format!("--player human:Ada:O {level}");
        sandbox.run(&format!("{flags} --save game.toml"), "").ok();
        let saved = sandbox.read("game.toml");
        assert!(saved.contains(r#"{ kind = "human", name = "Ada", marker = "O" }"#));
        assert!(saved.contains(&format!(
            r#"{{ kind = "{kind}", name = "X", marker = "X" }}"#
        )));
        sandbox.run(&format!("{flags} --load game.toml"), "").ok();
    }
    with_game("b2")
        .run("--player human --load game.toml", "")
        .refused("contradicts");
}

#[test]
fn a_seed_that_nobody_chose_is_one_that_any_reader_of_toml_takes() {
    // Half of all 64-bit seeds are not, so this many would show one.
    for _ in 0..20 {
        let sandbox = Sandbox::new();
        sandbox.run("--save game.toml", "").ok();
        let saved: toml::Table = sandbox.read("game.toml").parse().unwrap();
        assert!(saved["seed"].as_integer().unwrap() >= 0);
    }
}

#[test]
fn a_file_that_is_no_saved_game_is_never_loaded_or_overwritten() {
    let sandbox = with_game("b2");
    let good = sandbox.read("game.toml");
    let cases = [
        ("Dear diary".to_owned(), "records and Piskvork's .psq"),
        ("{\"format\": 1}".to_owned(), "records and Piskvork's .psq"),
        (
            "format = 2\nboard = '@'".to_owned(),
            "records and Piskvork's .psq",
        ),
        (
            good.replace("format = 4", "format = 5"),
            "format 5 is newer",
        ),
        (
            good.replace("\"b2\"", "\"b2\", \"b2\""),
            "move 2: b2 is taken",
        ),
        (good[..good.len() - 4].to_owned(), "line 11"),
        (format!("{good}#{}", " ".repeat(16 << 20)), "16 MiB"),
    ];
    for (contents, cause) in cases {
        sandbox.write("other", &contents);
        sandbox.run("--load other", "").refused(cause);
        sandbox
            .run("--save other --overwrite", "")
            .refused("not a saved game");
        assert!(
            sandbox
                .run("", "save other")
                .ok()
                .contains("not a saved game")
        );
        assert!(sandbox.read("other") == contents);
    }
    sandbox.write("other", "");
    assert!(
        sandbox
            .run("", "save other")
            .ok()
            .contains("Saved to other")
    );
}

#[test]
fn a_failed_write_gets_one_message_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox
        .run("--save missing/game.toml", "")
        .refused("the folder missing does not exist");
    let transcript = sandbox.run(HUMANS, "save missing/game.toml;save .;5").ok();
    assert_eq!(transcript.matches("cannot save").count(), 2);
    assert!(transcript.contains("X plays b2"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_whole_and_the_status_is_1() {
    use crate::sandbox::Run;

    // Files may hold 512 or 1024 bytes, which this game outgrows.
    let limited = format!(
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" {HUMANS} --size 256x2 --win 256 --quiet --save game.toml"
    );
    let typed: String = (1..=200).map(|number| format!("{number}\n")).collect();
    let sandbox = Sandbox::new();
    let run = Run::of(
        sandbox
            .isolated("sh")
            .args(["-c", &limited, env!("CARGO_BIN_EXE_tictactoe")]),
        typed,
    );
    assert_eq!(run.status, Some(1));
    assert!(run.err.starts_with("error: cannot save to game.toml: "));
    let transcript = run.out;

    assert_eq!(transcript.matches("cannot save").count(), 1);
    assert_eq!(transcript.matches(" plays ").count(), 200);
    assert_eq!(sandbox.list(""), ["game.toml"]);
    assert!(sandbox.run("show --load game.toml", "").ok().contains('X'));
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions_and_links_and_respects_read_only() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = with_game("b2");
    let file = sandbox.path("game.toml");
    symlink("game.toml", sandbox.path("link")).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    sandbox
        .run("--load link --save game.toml", "a1;c3;save link")
        .ok();
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert!(sandbox.path("link").is_symlink());

    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    assert!(
        sandbox
            .run("--overwrite", "save link")
            .ok()
            .contains("read-only")
    );
    assert_eq!(moves(&sandbox, "game.toml"), "[b2, a1, c3]");
}

#[test]
fn killed_while_saving_the_file_is_whole_and_holds_every_announced_move() {
    for announced in (1..60).step_by(3) {
        let sandbox = Sandbox::new();
        let mut command = sandbox
            .command("--player easy --player easy --size 100 --win 100 --quiet --save game.toml");
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        lines
            .by_ref()
            .filter(|line| line.contains(" plays "))
            .nth(announced - 1)
            .unwrap();
        child.kill().unwrap();
        child.wait().unwrap();

        let loaded = files::saved::from_toml(&sandbox.read("game.toml")).unwrap();
        assert!(loaded.played.board().moves().len() >= announced);
    }
}
