//! Plays a step as a person would: through its flags and its keyboard.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

/// No game prints this much, so a step that does is going round in circles.
const MOST_BYTES: u64 = 200_000;

const PROMPT: &str = "choose a square: ";

fn program(step: &str) -> &'static str {
    match step {
        "step1" => env!("CARGO_BIN_EXE_step1"),
        "step2" => env!("CARGO_BIN_EXE_step2"),
        "step3" => env!("CARGO_BIN_EXE_step3"),
        "step4" => env!("CARGO_BIN_EXE_step4"),
        "step5" => env!("CARGO_BIN_EXE_step5"),
        "step6" => env!("CARGO_BIN_EXE_step6"),
        _ => panic!("there is no {step}"),
    }
}

/// The process for a command such as `step2 --o human`.
pub fn process(command: &str) -> Command {
    let mut words = command.split_whitespace();
    let mut process = Command::new(program(words.next().unwrap()));
    process.args(words).env_remove("CLICOLOR_FORCE");
    process
}

/// All that `process` prints when it is given `input`, and its exit status.
pub fn feed(mut process: Command, input: &[u8]) -> (String, Option<i32>) {
    let (output, writer) = std::io::pipe().unwrap();
    process.stdin(Stdio::piped());
    process.stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut child = process.spawn().unwrap();
    drop(process); // It holds the pipe open.

    // A step may end before it has read everything.
    child.stdin.take().unwrap().write_all(input).ok();
    let mut bytes = Vec::new();
    let mut output = output.take(MOST_BYTES);
    output.read_to_end(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes).into_owned();
    if output.limit() == 0 {
        child.kill().ok();
        child.wait().unwrap();
        let start: String = text.chars().take(600).collect();
        panic!("The game never ends. Does a player repeat a refused move?\n{start}");
    }
    (text, child.wait().unwrap().code())
}

/// The screen after each word of `typed` has been entered as a line.
pub fn play(command: &str, typed: &str) -> String {
    let input: String = typed
        .split_whitespace()
        .flat_map(|word| [word, "\n"])
        .collect();
    let (printed, _) = feed(process(command), input.as_bytes());

    // A terminal shows what is typed, so the screen does too.
    let mut lines = input.split_inclusive('\n');
    let mut screen = String::new();
    for part in printed.split_inclusive(PROMPT) {
        screen += part;
        if part.ends_with(PROMPT) {
            screen += lines.next().unwrap_or_default();
        }
    }
    screen
}
