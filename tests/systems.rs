//! What each system does in a way of its own: open files, children, paths and folders.
//! These need no terminal and no `sh`, so they run on all of them.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::sandbox::{HUMANS, Run, Sandbox};

const EXE: &str = std::env::consts::EXE_SUFFIX;

/// A game whose input stays open. It is killed outright when this is dropped.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Running {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut running = Running(piped.spawn().unwrap());
        let mut output = BufReader::new(running.0.stdout.as_mut().unwrap());
        assert!(output.read_line(&mut String::new()).unwrap() > 0);
        running
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// The minute is only a guard against a hang.
#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let guard = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < guard);
        sleep(Duration::from_millis(10));
    }
}

/// Puts the game at `path`, to which the system's ending is added.
fn copy_game(sandbox: &Sandbox, path: &str) {
    let (game, copy) = (env!("CARGO_BIN_EXE_tictactoe"), format!("{path}{EXE}"));
    fs::create_dir_all(sandbox.path(&copy).parent().unwrap()).unwrap();
    // A file that this process has written may still be open in a child of another test.
    #[cfg(unix)]
    std::os::unix::fs::symlink(game, sandbox.path(&copy)).unwrap();
    #[cfg(windows)]
    fs::copy(game, sandbox.path(&copy)).unwrap();
}

#[test]
fn a_saved_game_that_another_process_has_open_is_replaced_or_left_whole() {
    let sandbox = Sandbox::new();
    sandbox.output(&format!("{HUMANS} --save game.toml"), "b2");
    let _reader = File::open(sandbox.path("game.toml")).unwrap();
    let run = sandbox.run("--load game.toml --save game.toml", "a1");
    let is_replaced = sandbox.read("game.toml").contains(r#"["b2", "a1"]"#);
    // Windows can refuse, and Wine does.
    assert!(is_replaced || cfg!(windows));
    assert_eq!(run.status == Some(0), is_replaced, "{}", run.err);
    sandbox.output("show --load game.toml", "");
    assert!(!sandbox.list("").iter().any(|it| it.contains("tictactoe")));
}

#[test]
fn the_child_of_a_bot_ends_with_its_forfeit_and_with_a_game_that_is_killed() {
    for is_killed in [true, false] {
        let sandbox = Sandbox::new();
        copy_game(&sandbox, "child");
        // The child holds the lock of its tournament for as long as it lives.
        let child = "tournament 10 10 --size 15 --time 3600 --jobs 1 --out held";
        let bot = match cfg!(windows) {
            true => format!(r"cmd /c .\child.exe {child}"),
            false => format!("sh -c './child {child}; exit'"),
        };
        let time = if is_killed { 3600 } else { 3 };
        let mut game = sandbox.command(&format!("--first 2 --program-time {time} --program"));
        let game = Running::start(game.arg(bot));
        wait_until(|| sandbox.path("held/games").exists());
        let lock = File::open(sandbox.path("held/.lock")).unwrap();
        if is_killed {
            assert!(lock.try_lock().is_err());
            drop(game);
        }
        wait_until(|| lock.try_lock().is_ok());
    }
}

#[test]
fn a_program_is_found_by_a_path_as_the_system_writes_it() {
    let sandbox = Sandbox::new();
    copy_game(&sandbox, "my bots/ours");
    let path = std::path::Path::new("my bots").join(format!("ours{EXE}"));
    let mut game = sandbox.command("--program");
    game.arg(format!("\"{}\" bot", path.display()));
    assert!(Run::of(&mut game, "b2\n").ok().contains("O plays"));
}

#[cfg(windows)]
#[test]
fn a_pattern_of_python_files_is_expanded_and_is_run_by_py_or_else_by_python() {
    let sandbox = Sandbox::new();
    sandbox.write("bots/ada.py", "");
    sandbox.write("bots/bo.py", "");
    for python in ["python", "py"] {
        copy_game(&sandbox, &format!("bin/{python}"));
        let flags = format!(r"tournament bots\*.py --rounds 1 --out {python}");
        let said = Run::of(sandbox.command(&flags).env("PATH", sandbox.path("bin")), "").ok();
        assert!(said.contains("ada") && said.contains("bo"), "{said}");
        let plan = sandbox.read(&format!("{python}/tournament.toml"));
        assert!(
            plan.contains(&format!(r"ada={python} .\bots\ada.py")),
            "{plan}"
        );
        assert!(
            sandbox
                .path(&format!("{python}/games/0001.stderr"))
                .exists()
        );
    }
}

#[test]
fn settings_go_to_the_systems_own_folder_and_what_is_in_xdgs_is_found() {
    let run = |sandbox: &Sandbox, args: &str, typed: &str| {
        let mut game = sandbox.command(args);
        game.env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_STATE_HOME");
        Run::of(&mut game, typed).ok()
    };
    let (config, state) = match cfg!(windows) {
        true => ("roaming", "local"),
        false => (".config", ".local/state"),
    };
    for (config, state, is_new) in [(config, state, true), (".config", ".local/state", false)] {
        let (sandbox, settings) = (Sandbox::new(), format!("{config}/tictactoe/config.toml"));
        if !is_new {
            sandbox.write(&settings, "");
        }
        run(
            &sandbox,
            "--skin compact --save game.toml",
            "b2\nremember\n",
        );
        assert!(sandbox.read(&settings).contains("compact"));
        let kept = format!("{state}/tictactoe/match-1.toml");
        sandbox.write(&kept, sandbox.read("game.toml"));
        assert!(run(&sandbox, "history", "").contains("1. X vs O"));
    }
}
