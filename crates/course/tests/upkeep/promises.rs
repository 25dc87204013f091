//! What the lessons say can be done without Cargo.

use std::fs;
use std::process::Command;

use crate::page::{Page, root};

#[track_caller]
fn assert_succeeds(command: &mut Command) {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}\n{complaint}");
}

#[test]
fn step_1_is_one_short_file_that_needs_only_rustc() {
    let file = root().join("crates/course/src/bin/step1.rs");
    assert!(fs::read_to_string(&file).unwrap().lines().count() <= 200);
    let flags = [
        "--edition",
        "2024",
        "--out-dir",
        env!("CARGO_TARGET_TMPDIR"),
    ];
    assert_succeeds(Command::new("rustc").args(flags).arg(file));
}

#[test]
fn the_python_in_each_lesson_runs() {
    for step in 1..=6 {
        let page = Page::read(root().join(format!("docs/course/step{step}.md")));
        let blocks = page.blocks().into_iter();
        let python = blocks.filter(|block| block.language == "python");
        let program: String = python.map(|block| block.body).collect();
        assert!(program.contains("assert "), "step {step} checks nothing");
        assert_succeeds(Command::new("python3").args(["-c", &program]));
    }
}
