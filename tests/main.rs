//! Tests that drive the real binary.

mod analyze;
mod architecture;
mod bad_input;
mod gomocup;
mod lines;
mod playing;
mod sandbox;
mod saving;
mod skins;
#[cfg(unix)]
mod terminal;
