//! Checks a learner's program against each step of the course.
//!
//! **Owns** what each step and exercise asks for, as games to play.
//!
//! **Must not know** how the program is designed. A check gives it flags, types
//! lines, and reads what it prints. It asks for nothing that its page does not state.
//! The design is left to the questions that each step asks of the learner.
//!
//! **Rejected:** tests that call the learner's types. They would fix every name
//! and signature in advance, and leave the learner nothing to design.

mod exercises;
mod expectations;
mod failure;
mod judge;
mod program;
mod screen;
mod standing;
mod steps;

pub use exercises::{EXERCISES, Exercise, assert_exercise_is_done};
pub use failure::Failure;
pub use program::Program;
pub use screen::Screen;
pub use standing::Standing;
pub use steps::{CAPSTONE, STEPS, Step};

/// What a check says of a program.
pub type Verdict = Result<(), Failure>;
