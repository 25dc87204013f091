//! A module for each thing that the program can be asked to do. Each has its own
//! flags, and none uses another.

pub mod analyze;
pub mod bot;
pub mod completions;
pub mod gallery;
pub mod gomocup;
pub mod history;
pub mod host;
pub mod join;
pub mod lines;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod setup;
pub mod show;
pub mod stats;
pub mod tournament;
