//! Each exercise's check fails as the course is cloned, and passes with its solution.

use crate::page::{Page, root};
use crate::scratch::{Scratch, cargo_in};

/// The Cargo command and the solution that `docs/exercises.md` gives for each exercise.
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
        exercises.push((between("```sh\ncargo ", '\n').to_owned(), solution));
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
fn the_solutions_fit_the_code_alone_and_one_after_another() {
    let mut scratch = Scratch::new("fit");
    for (_, solution) in exercises() {
        solve(&mut scratch, &solution);
        scratch.restore();
    }
    for (_, solution) in exercises() {
        solve(&mut scratch, &solution);
    }
}

// These are one test because both halves write the steps' programs to the same place.
#[test]
fn each_check_fails_before_its_solution_and_passes_after_it() {
    let exercises = exercises();
    for (command, _) in &exercises {
        let before = cargo_in(root(), command);
        assert!(
            !before.has_passed && before.text.contains("Not yet: "),
            "`cargo {command}` should fail, and say what is wanted:\n{}",
            before.text
        );
    }

    // Going backwards shows that no solution needs an earlier one. It also
    // builds the engine only once, since the last exercise changes the board.
    let mut scratch = Scratch::new("solutions");
    for (command, solution) in exercises.iter().rev() {
        solve(&mut scratch, solution);
        let after = scratch.cargo(command);
        assert!(
            after.has_passed && !after.text.contains("warning: "),
            "`cargo {command}` should pass cleanly after {:?}:\n{}",
            solution.path,
            after.text
        );
        println!("`cargo {command}` fails before its solution, and passes after it.");
    }
}
