//! A module for each thing that the program can be asked to do.

pub mod analyze;
mod coaching;
pub mod completions;
pub mod gallery;
pub mod lines;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod setup;
pub mod show;
