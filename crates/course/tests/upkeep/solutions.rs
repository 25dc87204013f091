//! Each exercise's check passes its solution, and says what is amiss with each wrong answer.

use std::path::Path;
use std::process::Command;

use course::{EXERCISES, Program, STEPS};

use crate::page::{Page, root};
use crate::scratch::{Report, Scratch, keep_as};
use crate::wrong_answers::WrongAnswer;

fn solve(scratch: &mut Scratch, exercise: usize) {
    let page = Page::read(root().join(format!("docs/course/solutions/exercise{exercise}.md")));
    for block in page.blocks() {
        if block.language == "diff" {
            scratch.apply(&page, &block);
        }
    }
}

#[test]
fn every_exercise_has_a_check_a_hint_a_solution_and_several_wrong_answers() {
    let list = Page::read(root().join("docs/exercises.md"));
    let sections: Vec<&str> = list.text.split("\n### ").skip(1).collect();
    assert_eq!(sections.len(), Page::all_in("docs/course/solutions").len());
    for (number, section) in (1..).zip(sections) {
        for part in [
            format!("cargo test --test exercise{number}\n"),
            "<summary>Hint".to_owned(),
            format!("[Solution](course/solutions/exercise{number}.md)"),
        ] {
            assert!(section.contains(&part), "exercise {number} lacks {part}");
        }
        assert!(WrongAnswer::all_to(number).len() >= 3, "exercise {number}");
    }
}

#[test]
fn the_checks_of_the_learners_own_program_tell_right_from_wrong() {
    let mut programs = Vec::new();
    let mut scratch = Scratch::take();
    for exercise in &EXERCISES {
        solve(&mut scratch, exercise.number);
        WrongAnswer::hide_all(&WrongAnswer::all_to(exercise.number), &mut scratch);
        let step = exercise.after_step;
        let built = &scratch.build(&format!("build --bin {step}"))[step];
        programs.push(keep_as(&format!("solution{}", exercise.number), built));
        scratch.restore();
    }
    drop(scratch); // Another test can build while these play.

    for (exercise, solved) in EXERCISES.iter().zip(&programs) {
        let own_step = STEPS
            .iter()
            .find(|step| step.name == exercise.after_step)
            .unwrap();
        for check in [exercise.check, own_step.check] {
            if let Err(failure) = check(&Program::at(solved)) {
                panic!("solution {} fails:{failure}", exercise.number);
            }
        }
        for wrong in WrongAnswer::all_to(exercise.number) {
            let verdict = (exercise.check)(&Program::at(wrong.awake_in(solved)));
            wrong.assert_caught(verdict.err().map(|failure| failure.to_string()));
        }
    }
}

/// What a check that has been compiled as a test says, if it fails.
fn complaint_of(check: &Path) -> Option<String> {
    let report = Report::of(&mut Command::new(check));
    (!report.has_passed).then_some(report.text)
}

#[test]
fn no_solution_edits_a_file_of_the_core() {
    for page in Page::all_in("docs/course/solutions") {
        for file in page
            .text
            .lines()
            .filter_map(|line| line.strip_prefix("+++ "))
        {
            assert!(
                file.starts_with("crates/course/") || file.contains("/exercises/"),
                "{file}"
            );
        }
    }
}

#[test]
fn the_checks_of_the_real_crates_tell_right_from_wrong() {
    let mut scratch = Scratch::take();
    for exercise in 9..=12 {
        solve(&mut scratch, exercise);
        WrongAnswer::hide_all(&WrongAnswer::all_to(exercise), &mut scratch);
    }
    let tests = "--test exercise9 --test exercise10 --test exercise11 --test exercise12";
    let checks = scratch.build(&format!("test --no-run {tests}"));
    let check_of = |exercise| &checks[&format!("exercise{exercise}")];
    for exercise in 9..=12 {
        if let Some(complaint) = complaint_of(check_of(exercise)) {
            panic!("solution {exercise} fails:\n{complaint}");
        }
    }
    for exercise in 9..=12 {
        for wrong in WrongAnswer::all_to(exercise) {
            wrong.assert_caught(complaint_of(&wrong.awake_in(check_of(exercise))));
        }
    }
}
