//! Each exercise's check fails as the course is cloned, and passes with its solution.

use crate::page::{Page, root};
use crate::scratch::{Report, Scratch, cargo_in};

/// The check's name and the solution that `docs/exercises.md` gives for each exercise.
fn exercises() -> Vec<(String, Page)> {
    let list = Page::read(root().join("docs/exercises.md"));
    let mut exercises = Vec::new();
    for section in list.text.split("\n### ").skip(1) {
        let between = |start: &str, end: char| match section.split_once(start) {
            Some((_, rest)) => rest.split(end).next().unwrap(),
            None => panic!("this exercise has no {start:?}:\n{section}"),
        };
        assert_eq!(between("<summary>", '<'), "Hint");
        let solution = Page::read(list.path.with_file_name(between("[Solution](", ')')));
        exercises.push((
            between("```sh\ncargo test --test ", '\n').to_owned(),
            solution,
        ));
    }
    assert_eq!(exercises.len(), Page::all_in("docs/course/solutions").len());
    exercises
}

fn solve(scratch: &mut Scratch, solution: &Page) {
    for block in solution.blocks() {
        if block.language == "diff" {
            scratch.apply(solution, &block);
        }
    }
}

#[test]
fn no_solution_edits_a_line_that_another_one_adds() {
    let mut scratch = Scratch::new("alone");
    for (_, solution) in exercises() {
        solve(&mut scratch, &solution);
        scratch.restore();
    }
}

/// What each check printed. Cargo is slow to start, so one run does them all.
fn results(report: &Report, count: usize) -> Vec<&str> {
    let results: Vec<&str> = report.text.split("\nrunning ").skip(1).collect();
    assert_eq!(
        results.len(),
        count,
        "not every check ran:\n{}",
        report.text
    );
    assert!(!report.text.contains("warning: "), "{}", report.text);
    results
}

// These are one test because both halves write the steps' programs to the same place.
#[test]
fn each_check_fails_before_its_solution_and_passes_after_it() {
    let exercises = exercises();
    let mut command = "test --no-fail-fast".to_owned();
    let mut scratch = Scratch::new("solutions");
    for (check, solution) in &exercises {
        command += &format!(" --test {check}");
        solve(&mut scratch, solution);
    }

    let before = cargo_in(root(), &command);
    for result in results(&before, exercises.len()) {
        let is_helpful = result.contains("test result: FAILED") && result.contains("Not yet: ");
        assert!(
            is_helpful,
            "this check should fail, and say what is wanted:\n{result}"
        );
    }
    println!(
        "All {} checks fail before their solutions.",
        exercises.len()
    );

    let after = scratch.cargo(&command);
    results(&after, exercises.len());
    assert!(
        after.has_passed,
        "a solution fails its check:\n{}",
        after.text
    );
    println!("All {} pass after them.", exercises.len());
}
