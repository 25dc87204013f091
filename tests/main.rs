//! Tests that drive the real binary.

mod analyze;
mod architecture;
mod bad_input;
// The pages use bash and the GNU tools.
mod companion;
#[cfg(target_os = "linux")]
mod docs;
mod environment;
mod foreign;
mod gomocup;
mod hosting;
mod layers;
mod lines;
mod playing;
mod positions;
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
#[cfg(target_os = "linux")]
mod tournament;
mod transcripts;
mod two_ends;
mod ultimate;
mod wire;

// These use GNU `env`.
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod keyboard;
#[cfg(target_os = "linux")]
mod newcomer;
#[cfg(target_os = "linux")]
mod no_loss;
#[cfg(target_os = "linux")]
mod programs;
#[cfg(target_os = "linux")]
mod resuming;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(target_os = "linux")]
mod terminal;
