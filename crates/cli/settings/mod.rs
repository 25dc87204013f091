//! The settings file, `config.toml`: defaults for play, under the flags' names.
//!
//! A setting becomes the default value of its flag, so no other code has to ask
//! where a value came from. It is never a default for a game that is loaded,
//! and so never meets the check that flags agree with one.

mod defaults;
mod file;
mod remember;

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::disk::folders;

pub use defaults::with_defaults;
pub use remember::Looks;

/// What the file can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Size,
    Win,
    Variant,
    Level,
    Name,
    Skin,
    Labels,
    Color,
    Time,
}

impl Key {
    const ALL: [Key; 9] = [
        Key::Size,
        Key::Win,
        Key::Variant,
        Key::Level,
        Key::Name,
        Key::Skin,
        Key::Labels,
        Key::Color,
        Key::Time,
    ];

    /// Its name in the file, which is that of its flag.
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

fn path() -> Result<PathBuf> {
    let folder = folders::config().context("there is no home folder to keep settings in")?;
    Ok(folder.join("config.toml"))
}
