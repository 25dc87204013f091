//! Runs a program as a person would: through its flags and its keyboard.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{Failure, Screen, Verdict};

/// No game prints this much, so a program that does is going round in circles.
const MAX_BYTES: u64 = 1_000_000;

const MAX_TIME: Duration = Duration::from_secs(30);

/// A game of tic-tac-toe that has been compiled: the learner's, or a model answer.
pub struct Program {
    path: PathBuf,
    /// How many libraries it was built from that are folders on this machine.
    own_crates: usize,
}

impl Program {
    /// The program in this file.
    pub fn at(path: impl Into<PathBuf>) -> Program {
        Program {
            path: path.into(),
            own_crates: 0,
        }
    }

    pub(crate) fn own_crates(&self) -> usize {
        self.own_crates
    }

    /// Compiles the learner's program. The compiler's own messages go to the terminal.
    pub fn build_mine() -> Result<Program, String> {
        let output = Command::new(env!("CARGO"))
            // `--workspace` lets it share the libraries that this program was built with.
            .args(["build", "--quiet", "--workspace", "--bin=mine"])
            .arg("--message-format=json-render-diagnostics")
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .stderr(Stdio::inherit())
            .output()
            .map_err(|error| format!("Cargo could not be run: {error}."))?;
        let messages = serde_json::Deserializer::from_slice(&output.stdout);
        let mut own_crates = 0;
        // Each library is reported before the program that uses it.
        for message in messages.into_iter::<serde_json::Value>().flatten() {
            let id = message["package_id"].as_str().unwrap_or_default();
            if let Some(path) = message["executable"].as_str() {
                return Ok(Program {
                    path: path.into(),
                    own_crates,
                });
            } else if message["reason"] == "compiler-artifact" && id.starts_with("path+") {
                own_crates += 1;
            }
        }
        Err("Not yet: your program does not compile. Mend the first error above.".to_owned())
    }

    /// Enters each word of `typed` as a line, and expects nothing of the program but that it stops.
    pub fn run(&self, flags: &str, typed: &str) -> Result<Screen, Failure> {
        let lines: Vec<&str> = typed.split_whitespace().collect();
        self.run_lines(flags, &lines)
    }

    /// Plays a game in which every line must be asked for. A word that begins with `!`
    /// must be refused, and no other may be. A `!` alone is an empty line.
    pub(crate) fn play(&self, flags: &str, typed: &str) -> Result<Screen, Failure> {
        let words: Vec<&str> = typed.split_whitespace().collect();
        let lines: Vec<&str> = words
            .iter()
            .map(|word| word.trim_start_matches('!'))
            .collect();
        let screen = self.run_lines(flags, &lines)?;
        screen.ends_well()?;
        for (index, word) in words.iter().enumerate() {
            screen.answers(index, word.starts_with('!'), "")?;
        }
        Ok(screen)
    }

    /// Expects `flags` to be refused before any game begins.
    pub(crate) fn refuses(&self, flags: &str) -> Verdict {
        let screen = self.run(flags, "")?;
        screen.expect(
            screen.has("Sorry") && screen.status() == Some(2) && screen.prompts().is_empty(),
            "these flags should be refused with `Sorry`, no game, and exit status 2.",
        )
    }

    fn run_lines(&self, flags: &str, lines: &[&str]) -> Result<Screen, Failure> {
        // Who plays O by default is the learner's choice, so every run says.
        let flags = &if flags.contains("--o ") {
            flags.to_owned()
        } else {
            format!("--o human {flags}").trim_end().to_owned()
        };
        let input: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        match self.feed(flags, &input) {
            Ok((printed, Ending::Exited(status))) => {
                Ok(Screen::new(flags, lines, &printed, status))
            }
            Ok((printed, Ending::Stopped(wanted))) => {
                let start: Vec<&str> = printed.lines().take(30).collect();
                let start: String = start.join("\n").chars().take(2000).collect();
                Err(Screen::new(flags, lines, &start, None).failure(wanted))
            }
            Err(error) => {
                let wanted = format!("the program should start, but: {error}.");
                Err(Screen::new(flags, lines, "", None).failure(&wanted))
            }
        }
    }

    fn feed(&self, flags: &str, input: &str) -> io::Result<(String, Ending)> {
        // One pipe for both streams keeps them in the order that a terminal would show.
        let (output, writer) = io::pipe()?;
        let mut child = Command::new(&self.path)
            .args(flags.split_whitespace())
            .env("RUST_BACKTRACE", "0")
            .env("CLICOLOR_FORCE", "1") // As on a terminal, where colour can spoil the padding.
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        if let Some(mut keyboard) = child.stdin.take() {
            keyboard.write_all(input.as_bytes()).ok(); // It may end before it has read everything.
        }

        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            output.take(MAX_BYTES).read_to_end(&mut bytes).ok();
            sender.send(bytes).ok();
        });
        let (bytes, ending) = match receiver.recv_timeout(MAX_TIME) {
            Ok(bytes) if bytes.len() as u64 == MAX_BYTES => (bytes, Ending::Stopped(ENDLESS)),
            Ok(bytes) => (bytes, Ending::Exited(child.wait()?.code())),
            Err(_) => {
                child.kill()?;
                let bytes = receiver.recv_timeout(Duration::from_secs(1));
                (bytes.unwrap_or_default(), Ending::Stopped(TOO_SLOW))
            }
        };
        child.kill().ok();
        child.wait()?;
        Ok((String::from_utf8_lossy(&bytes).into_owned(), ending))
    }
}

enum Ending {
    Exited(Option<i32>),
    /// We stopped it, for this reason.
    Stopped(&'static str),
}

const ENDLESS: &str = "the program should end, but it prints for ever. \
    Does it miss the end of input, or does a player repeat a refused move?";

const TOO_SLOW: &str = "the program should end within 30 seconds. \
    Does it loop at the end of input, or search too far ahead?";
