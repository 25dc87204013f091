//! Drives the game on a real pseudo-terminal.

use std::process::Command;

use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{PtySession, spawn_command};

use crate::sandbox::{HUMANS, Sandbox};

/// Only a guard against a hang.
pub const PATIENCE_MS: u64 = 60_000;

/// The game, which a signal can stop however the tests were started.
pub fn game(sandbox: &Sandbox, args: &str) -> Command {
    let mut command = sandbox.with_usual_signals(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(args.split_whitespace().map(|arg| arg.replace('+', " ")));
    command
}

/// A running program that is waiting at a prompt.
pub struct Keyboard(pub PtySession);

impl Keyboard {
    pub fn spawn(sandbox: &Sandbox, args: &str) -> Keyboard {
        Keyboard(spawn_command(game(sandbox, args), Some(PATIENCE_MS)).unwrap())
    }

    /// Also returns the first screen.
    pub fn start(sandbox: &Sandbox, args: &str) -> (Keyboard, String) {
        let mut keyboard = Keyboard::spawn(sandbox, args);
        let screen = keyboard.0.exp_string(", choose").unwrap();
        (keyboard, screen)
    }

    pub fn humans(sandbox: &Sandbox) -> Keyboard {
        Keyboard::start(sandbox, &format!("{HUMANS} --color never")).0
    }

    /// Types `keys`, and returns what is printed up to the prompt after `reply`.
    pub fn send(&mut self, keys: &str, reply: &str) -> String {
        self.press(keys);
        self.0.exp_string(reply).unwrap();
        self.0
            .exp_regex(r"(choose.*|\(y/n\)|Press Enter.*): ")
            .unwrap()
            .0
    }

    pub fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    /// The last words, and the exit status.
    pub fn end(mut self, keys: &str) -> (String, i32) {
        self.press(keys);
        let said = self.0.exp_eof().unwrap();
        match self.0.process().wait().unwrap() {
            WaitStatus::Exited(_, status) => (said, status),
            other => panic!("{other:?}"),
        }
    }

    /// Types `keys`, and returns what is printed up to `text`.
    pub fn until(&mut self, keys: &str, text: &str) -> String {
        self.press(keys);
        self.0.exp_string(text).unwrap()
    }

    pub fn kill(mut self, signal: Signal) {
        self.0.process_mut().signal(signal).unwrap();
        self.0.process().wait().unwrap();
    }
}
