//! Tests that drive the real binary.

mod analyze;
mod architecture;
mod bad_input;
mod companion;
mod docs;
mod environment;
mod foreign;
mod gomocup;
mod hosting;
mod layers;
mod lines;
mod playing;
mod positions;
mod programs;
mod puzzles;
mod records;
mod renju;
mod review;
mod rows_from;
mod sandbox;
mod saving;
mod settings;
mod skins;
mod swap2;
mod systems;
mod tournament;
mod transcripts;
mod two_ends;
mod ultimate;
mod wire;

// These need a pseudo-terminal, or `sh`.
#[cfg(unix)]
mod history;
#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
mod newcomer;
#[cfg(unix)]
mod no_loss;
#[cfg(unix)]
mod resuming;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod terminal;
