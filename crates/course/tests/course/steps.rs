use std::process::Command;

use course::{CAPSTONE, STEPS, Standing};

use crate::models::{model, steps_in_one_crate};

/// Its standing holds every check up to its own, and the one after.
fn assert_stands_at_its_step(index: usize) {
    let name = STEPS[index].name;
    let standing = Standing::of(&model(name), 0).to_string();
    // Step 3 already refuses bad rules, in the way that step 3b improves on.
    let next = if name == "step3" {
        index + 2
    } else {
        index + 1
    };
    let questions = STEPS[next - 1].questions_to_ask();
    let next = format!("Next: read {}.", STEPS[next].page());
    assert!(
        standing.contains(&next) && standing.contains(&questions),
        "{name}\n{standing}"
    );
    let mut own = standing
        .lines()
        .filter(|it| !it.starts_with("  >") && !it.starts_with("Command"));
    assert!(own.all(|line| line.chars().count() <= 80), "{standing}");

    // No exercise is done for the learner.
    for line in standing.lines().filter(|line| line.starts_with("done")) {
        assert!(!line.contains(". "), "{standing}");
    }
}

#[test]
fn each_early_model_passes_its_check_and_all_before_but_not_the_next() {
    (0..=10).for_each(assert_stands_at_its_step);
}

#[test]
fn each_late_model_passes_its_check_and_all_before_but_not_the_next() {
    (11..steps_in_one_crate().len()).for_each(assert_stands_at_its_step);
}

#[test]
fn the_check_of_bad_rules_fails_a_program_that_plays_on_regardless() {
    let step = STEPS.iter().find(|step| step.name == "step3b").unwrap();
    let failure = (step.check)(&model("step1")).unwrap_err().to_string();
    assert!(
        failure.contains("--size 0x3\n") && failure.contains("should be refused"),
        "{failure}"
    );
}

/// These commands have been published, so they must go on working.
#[test]
fn steps_2_to_6_take_their_first_flags_and_have_an_opponent_ready() {
    let all = "--x computer --size 4 --win 4 --skin compact";
    for (path, flags) in [
        (env!("CARGO_BIN_EXE_step2"), "--x computer"),
        (
            env!("CARGO_BIN_EXE_step3"),
            "--x computer --size 5x4 --win 4",
        ),
        (env!("CARGO_BIN_EXE_step4"), all),
        (env!("CARGO_BIN_EXE_step5"), all),
        (env!("CARGO_BIN_EXE_step6"), all),
    ] {
        let output = Command::new(path).args(flags.split(' ')).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(printed.contains("O plays "), "{path} {flags}\n{printed}");
    }
}

#[test]
fn a_failure_says_what_was_typed_what_was_seen_and_what_was_expected() {
    let failure = (STEPS[2].check)(&model("step1")).unwrap_err().to_string();
    for part in [
        "Typed:   2, 2, 7, 10,",
        "> O, choose a square: 7\n",
        "Not yet: each move",
    ] {
        assert!(failure.contains(part), "{failure}");
    }
}

#[test]
fn no_model_is_upset_by_a_huge_number() {
    for step in &steps_in_one_crate()[1..] {
        let typed = "18446744073709551615 99999999999999999999 1 4 2 5 3";
        let screen = model(step.name).run("", typed).unwrap();
        assert_eq!(screen.text().matches("Sorry").count(), 2, "{}", step.name);
        assert!(screen.text().contains("X wins!"), "{}", step.name);
    }
}

#[test]
fn an_unknown_step_is_refused_with_the_known_ones() {
    let output = Command::new(env!("CARGO_BIN_EXE_course"))
        .arg("step99")
        .output()
        .unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("step0, step1, step1b, "));
}

#[test]
fn the_capstone_is_passed_by_its_model_and_by_no_step() {
    assert!((CAPSTONE.check)(&model("ultimate")).is_ok());
    assert!((CAPSTONE.check)(&model("step7")).is_err());
}

#[test]
fn a_step_that_has_passed_before_is_said_to_be_broken() {
    let standing = Standing::of(&model("step1"), 5).to_string();
    assert!(
        standing.contains("your new work has broken it"),
        "{standing}"
    );
    assert!(!standing.contains("Next: read"), "{standing}");
}

#[test]
fn a_missing_name_or_skin_is_explained() {
    for (step, help) in [("step2b", "refused one"), ("step4", "refused one")] {
        let step = STEPS.iter().find(|it| it.name == step).unwrap();
        let failure = (step.check)(&model("step2")).unwrap_err().to_string();
        assert!(failure.contains(help), "{failure}");
    }
    // Step 1b takes no notice of any flag.
    let failure = |index: usize| {
        (STEPS[index].check)(&model("step1b"))
            .unwrap_err()
            .to_string()
    };
    assert!(failure(4).contains("the player's name in place of the mark"));
    assert!(
        failure(8).contains("`1·2·3`, but is `·1·|·2·|·3`"),
        "{}",
        failure(8)
    );
}
