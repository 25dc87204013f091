//! `cargo run --bin course` says where you stand, and what to do next.

use std::process::ExitCode;
use std::{env, fs};

use course::{CAPSTONE, Program, STEPS, Standing};

/// It holds the name of the furthest step that has passed.
const PROGRESS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/mine/.progress");

fn main() -> ExitCode {
    match run() {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(complaint) => {
            eprintln!("{complaint}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<String, String> {
    let words: Vec<_> = env::args_os().skip(1).collect();
    if words.is_empty() {
        let standing = Standing::of(&Program::build_mine()?, most_done());
        if standing.steps_done() > most_done() {
            // Without the note, all that is lost is a better word on a broken step.
            fs::write(PROGRESS, STEPS[standing.steps_done() - 1].name).ok();
        }
        return Ok(standing.to_string());
    }
    let all = || STEPS.iter().chain([&CAPSTONE]);
    let Some(step) = all().find(|step| words == [step.name]) else {
        let names: Vec<&str> = all().map(|step| step.name).collect();
        return Err(format!(
            "Give no argument to see where you stand, or check one step: {}.",
            names.join(", ")
        ));
    };
    match (step.check)(&Program::build_mine()?) {
        Ok(()) => Ok(step.questions_to_ask()),
        Err(failure) => Err(format!("{failure}\nThe page is {}.", step.page())),
    }
}

fn most_done() -> usize {
    let furthest = fs::read_to_string(PROGRESS).unwrap_or_default();
    let index = STEPS.iter().position(|step| step.name == furthest.trim());
    index.map_or(0, |index| index + 1)
}
