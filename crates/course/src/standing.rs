//! How far through the course a program has come.

use std::fmt;

use crate::failure::wrapped;
use crate::{CAPSTONE, EXERCISES, Exercise, Failure, Program, STEPS, Step};

/// The steps that a program passes, and why it does not pass the next.
pub struct Standing {
    steps_done: usize,
    failure: Option<Failure>,
    /// Whether the step that fails has been passed before.
    is_broken: bool,
    /// Each exercise that those steps have opened, and whether it is done.
    exercises: Vec<(&'static Exercise, bool)>,
    /// Whether the capstone is done, once those steps have opened it.
    capstone: Option<bool>,
}

impl Standing {
    /// Checks every step from the first, so that a change which breaks an old one is seen.
    /// `most_done` is how many have ever passed, as far as is known.
    pub fn of(program: &Program, most_done: usize) -> Standing {
        let mut steps_done = 0;
        let mut failure = None;
        for step in &STEPS {
            failure = (step.check)(program).err();
            if failure.is_some() {
                break;
            }
            steps_done += 1;
        }
        let mut exercises = Vec::new();
        for exercise in &EXERCISES {
            let done = &STEPS[..steps_done];
            if done.iter().any(|step| step.name == exercise.after_step) {
                exercises.push((exercise, (exercise.check)(program).is_ok()));
            }
        }
        // A program that does the next two steps has been past this one, whatever is known.
        let later = STEPS.get(steps_done + 1..steps_done + 3);
        let does = |steps: &[Step]| steps.iter().all(|step| (step.check)(program).is_ok());
        let has_undo = STEPS[..steps_done].iter().any(|step| step.name == "step6");
        Standing {
            steps_done,
            failure,
            is_broken: most_done > steps_done || later.is_some_and(does),
            exercises,
            capstone: has_undo.then(|| (CAPSTONE.check)(program).is_ok()),
        }
    }

    /// How many steps pass, from the first on.
    pub fn steps_done(&self) -> usize {
        self.steps_done
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in STEPS.iter().enumerate() {
            let state = if index < self.steps_done {
                "done"
            } else if index == self.steps_done && self.is_broken {
                "FAIL"
            } else if index == self.steps_done {
                "next"
            } else {
                ""
            };
            writeln!(f, "{state:4}  {:8}  {}", step.name, step.title)?;
        }
        if !self.exercises.is_empty() {
            writeln!(
                f,
                "\nExercises, in docs/exercises.md. No check of a step needs them:"
            )?;
        }
        for (exercise, is_done) in &self.exercises {
            let (number, title) = (exercise.number, exercise.title);
            if *is_done {
                writeln!(f, "done  {number}. {title}")?;
            } else {
                writeln!(
                    f,
                    "open  {number}. {title}: cargo test --test exercise{number}"
                )?;
            }
        }
        match self.capstone {
            Some(true) => writeln!(f, "done  {}", CAPSTONE.title)?,
            Some(false) => writeln!(f, "open  {}: {}", CAPSTONE.title, CAPSTONE.page())?,
            None => {}
        }
        if let Some(last) = STEPS[..self.steps_done].last().filter(|_| !self.is_broken) {
            writeln!(f, "\n{}", last.questions_to_ask())?;
        }
        let Some(failure) = &self.failure else {
            return write!(f, "\nEvery step is done. Next: read docs/course/bridge.md.");
        };
        let step = &STEPS[self.steps_done];
        writeln!(f, "\nThe check of {} stopped here.\n{failure}", step.name)?;
        if self.is_broken {
            let news = format!(
                "Your program had got past {}, so your new work has broken it. There is no need to go back to that lesson: look at what you changed last, and play the game above.",
                step.name
            );
            writeln!(f, "{}", wrapped(&news, ""))?;
        } else {
            writeln!(f, "Next: read {}.", step.page())?;
        }
        write!(
            f,
            "Your program is in crates/course/mine/src. `cargo run -p mine` plays it."
        )
    }
}
