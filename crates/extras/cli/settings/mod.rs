//! The settings file, `config.toml`: defaults for play, under the flags' names.
//!
//! A setting becomes the default value of its flag, so no other code has to ask
//! where a value came from. It is never a default for a game that is loaded,
//! and so never meets the check that flags agree with one.

mod defaults;
mod file;
mod key;
mod remember;

pub use defaults::{history, is_spoken, with_defaults};
pub use remember::Looks;
