//! The commands that a learner types, before they have begun and once they have finished.

use std::fs;

use course::{EXERCISES, STEPS};

use crate::page::{Page, root};
use crate::scratch::{Scratch, cargo_in};

#[test]
fn a_new_learner_is_sent_to_step_0_and_has_every_exercise_still_to_do() {
    let _turn = Scratch::take();
    let standing = cargo_in(root(), "run --quiet --bin course").text;
    assert!(
        standing.contains("Next: read docs/course/step0.md."),
        "{standing}"
    );

    let checks: String = (1..=12)
        .map(|number| format!(" --test exercise{number}"))
        .collect();
    let report = cargo_in(root(), &format!("test --no-fail-fast{checks}"));
    let results: Vec<&str> = report.text.split("\nrunning ").skip(1).collect();
    assert_eq!(results.len(), 12, "not every check ran:\n{}", report.text);
    for result in results {
        assert!(
            result.contains("test result: FAILED") && result.contains("Not yet: "),
            "this check should fail, and say what is wanted:\n{result}"
        );
    }
}

#[test]
fn a_quite_different_design_passes_every_exercise_and_every_step_but_the_crates() {
    let mut scratch = Scratch::take();
    for file in fs::read_dir(root().join("crates/course/examples/other_design")).unwrap() {
        let file = file.unwrap();
        let path = format!("crates/course/mine/src/{}", file.file_name().display());
        scratch.edit(&path, |_| fs::read_to_string(file.path()).unwrap());
    }
    let standing = scratch.cargo("run --quiet --bin course").text;
    let done = standing.lines().filter(|line| line.starts_with("done"));
    // The capstone makes up for step 8.
    assert_eq!(done.count(), STEPS.len() + EXERCISES.len(), "{standing}");
    assert!(standing.contains("next  step8"), "{standing}");

    // A line must now be exactly as long as it has to be.
    let position = "crates/course/mine/src/position.rs";
    scratch.edit(position, |it| it.replace("run >= length", "run == length"));
    let standing = scratch.cargo("run --quiet --bin course").text;
    let is_told = standing.contains("FAIL  step3 ") && standing.contains("more than three");
    assert!(is_told && standing.contains("new work"), "{standing}");
}

#[test]
fn the_last_model_answer_builds_by_itself_and_passes_every_check() {
    let mut scratch = Scratch::take();
    let model = root().join("crates/course/steps/step8");
    // Here it is the learner's program, with crates of its own beside `src`.
    let files = scratch.copy_in(&model, "crates/course/mine");
    assert!(files.iter().all(|it| !it.contains("#[path")));
    let manifest = Page::read(root().join("crates/course/mine/Cargo.toml")).text;
    scratch.edit("crates/course/mine/Cargo.toml", |own| {
        manifest
            + own
                .split("[dependencies]")
                .nth(1)
                .unwrap()
                .split('#')
                .next()
                .unwrap()
    });
    let standing = scratch.cargo("run --quiet --bin course").text;
    assert!(
        standing.contains("Every step is done") && standing.contains("done  The capstone"),
        "{standing}"
    );

    let alone = scratch.cargo("check --manifest-path crates/course/steps/step8/Cargo.toml");
    assert!(
        alone.has_passed && !alone.text.contains("warning"),
        "{}",
        alone.text
    );
}
