//! Ctrl-C, Ctrl-Z and the other signals.

use rexpect::session::{PtySession, spawn_command};

use crate::keyboard::{Keyboard, PATIENCE_MS, game};
use crate::sandbox::Sandbox;

#[test]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    for signal in ["TERM", "HUP", "QUIT", "INT"] {
        // The inner shell tells its id and becomes the game; the outer one outlives it.
        let script = r#"ulimit -c 0; stty -g; sh -c 'echo id $$; exec "$0"' "$0"; stty -g"#;
        let sandbox = Sandbox::new();
        let mut shell = sandbox.with_usual_signals("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_tictactoe")]);
        let mut session = spawn_command(shell, Some(PATIENCE_MS)).unwrap();
        let before = session.read_line().unwrap();
        let id = session.read_line().unwrap().replace("id ", "");
        session.exp_string(", choose").unwrap();

        let kill = format!("kill -{signal} {id}");
        assert!(
            sandbox
                .isolated("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        let after = session.exp_eof().unwrap();
        assert!(after.trim_end().ends_with(&before), "{signal}: {after}");
    }
}

#[test]
fn ctrl_c_does_not_wait_behind_a_paste() {
    let sandbox = Sandbox::new();
    // The expert cannot finish thinking, so the rest of the paste is never reached.
    let (keyboard, _) = Keyboard::start(&sandbox, "--size 15 --time 3600");
    let paste = format!("h8\r{}\x03", "score\r".repeat(300));
    assert_eq!(keyboard.end(&paste).1, 130);
}

#[test]
fn ctrl_c_makes_analyze_and_review_print_the_best_so_far() {
    let sandbox = Sandbox::new();
    let tasks = [
        ("analyze", "Thinking", "Best move: "),
        ("review", "Reviewing", "How it swung"),
    ];
    for (task, progress, report) in tasks {
        let args = format!("{task} --size 15 --moves h8,i9,j10 --time 600");
        let mut session = spawn_command(game(&sandbox, &args), Some(PATIENCE_MS)).unwrap();
        session.exp_string(progress).unwrap();
        let (said, status) = Keyboard(session).end("\x03");
        assert!(said.contains(report), "{said}");
        assert_eq!(status, 130);
    }
}

/// `script`, run on a terminal by a shell with job control. The game is `$0`.
fn job(sandbox: &Sandbox, term: &str, script: &str) -> PtySession {
    let mut shell = sandbox.with_usual_signals("sh");
    shell.env("TERM", term);
    shell.args(["-mc", script, env!("CARGO_BIN_EXE_tictactoe")]);
    spawn_command(shell, Some(PATIENCE_MS)).unwrap()
}

#[test]
fn an_interrupt_that_the_parent_ignores_stays_ignored() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard(job(&sandbox, "xterm", r#"trap '' INT; exec "$0""#));
    keyboard.send("", "Tic-tac-toe");
    keyboard.send("\x03b2\r", "Computer plays");
    assert_eq!(keyboard.end("quit\r").1, 0);
}

#[test]
fn ctrl_z_stops_the_game_in_the_usual_mode_on_any_terminal() {
    for term in ["xterm", "dumb"] {
        let sandbox = Sandbox::new();
        let script = r#"stty -g; "$0"; echo; echo mode $(stty -g); fg"#;
        let mut keyboard = Keyboard(job(&sandbox, term, script));
        let before = keyboard.0.read_line().unwrap();
        keyboard.send("", "Tic-tac-toe");
        keyboard.press("\x1a");
        keyboard.0.exp_string("mode ").unwrap();
        assert_eq!(keyboard.0.read_line().unwrap(), before, "{term}");
        keyboard.send("b2\r", "You play 5");
    }
}

#[test]
fn after_a_stop_from_outside_the_editor_gets_its_mode_back() {
    for signal in ["STOP", "TSTP"] {
        let sandbox = Sandbox::new();
        // As an interactive shell would, this one puts its own mode back at a stop.
        let script = r#"sh -c 'echo $$ $(tty); exec "$0"' "$0"; stty sane; echo stopped; fg"#;
        let mut keyboard = Keyboard(job(&sandbox, "xterm", script));
        let line = keyboard.0.read_line().unwrap();
        let (id, tty) = line.split_once(' ').unwrap();
        keyboard.send("", "Tic-tac-toe");
        let run = |script: String| {
            let status = sandbox.isolated("sh").args(["-c", &script]).status();
            assert!(status.unwrap().success(), "{signal}: {script}");
        };
        run(format!("kill -{signal} {id}"));
        keyboard.0.exp_string("stopped").unwrap();
        run(format!(
            "for _ in $(seq 6000); do stty -a < {tty} | grep -q -- -icanon && exit; sleep 0.01; done; exit 1"
        ));
        keyboard.send("2\x1b[Db\r", "You play 5");
    }
}
