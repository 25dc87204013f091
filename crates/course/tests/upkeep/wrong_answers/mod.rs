//! Mistakes that a learner might make, each as one change to an exercise's solution.
//!
//! A build for each would take minutes. So all of an exercise's mistakes are compiled into
//! one program, and each is made only when the program's file has that mistake's name.

mod own_program;
mod real_crates;

use std::path::{Path, PathBuf};

use crate::scratch::{Scratch, keep_as};

pub struct WrongAnswer {
    exercise: usize,
    /// What the learner did, in words that can be the name of a file.
    mistake: &'static str,
    pub file: &'static str,
    /// An expression or a statement, which the solved file holds once.
    pub right: &'static str,
    pub wrong: &'static str,
    /// Words that the check must say, after `Not yet:`.
    help: &'static str,
}

impl WrongAnswer {
    pub fn all_to(exercise: usize) -> Vec<&'static WrongAnswer> {
        let all = own_program::ALL.iter().chain(real_crates::ALL);
        all.filter(|wrong| wrong.exercise == exercise).collect()
    }

    /// Puts each mistake beside the code that it replaces.
    pub fn hide_all(all: &[&WrongAnswer], scratch: &mut Scratch) {
        // The wrong code goes in last, because it may quote the right code of another.
        for WrongAnswer {
            mistake,
            file,
            right,
            ..
        } in all
        {
            scratch.edit(file, |source| {
                assert_eq!(source.matches(right).count(), 1, "{file}: {right}");
                let test = format!("std::env::args().any(|name| name.ends_with({mistake:?}))");
                source.replace(
                    right,
                    &format!("if {test} {{ <{mistake}> }} else {{ {right}\n }}"),
                )
            });
        }
        for WrongAnswer {
            mistake,
            file,
            wrong,
            ..
        } in all
        {
            scratch.edit(file, |source| {
                source.replace(&format!("<{mistake}>"), wrong)
            });
        }
    }

    /// The same program, under the name that has it make this mistake.
    pub fn awake_in(&self, program: &Path) -> PathBuf {
        keep_as(self.mistake, program)
    }

    pub fn assert_caught(&self, complaint: Option<String>) {
        let WrongAnswer {
            exercise,
            mistake,
            help,
            ..
        } = self;
        let Some(complaint) = complaint else {
            panic!("exercise {exercise} passes an answer that {mistake}");
        };
        let (_, advice) = complaint.split_once("Not yet: ").unwrap_or_default();
        // The advice is wrapped, and its further lines are indented.
        let advice = advice.replace("\n         ", " ");
        assert!(
            advice.contains(help),
            "an answer to exercise {exercise} that {mistake} should be told {help:?}:\n{complaint}"
        );
    }
}
