//! The options that several subcommands share, and what each of them comes to.

pub mod coaching;
mod diagram;
pub mod first;
pub mod looks;
pub mod machine;
pub mod moves;
pub mod opening;
pub mod position;
pub mod programs;
pub mod rounds;
pub mod rules;
pub mod seats;
pub mod values;
