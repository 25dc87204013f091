//! Telling of a disk that fails, but not at every move.

use anyhow::Result;

/// Lets a failure through once, and not again until there has been a success.
#[derive(Default)]
pub(super) struct Trouble {
    is_told: bool,
}

impl Trouble {
    pub(super) fn news<T>(&mut self, result: &Result<T>) -> Option<String> {
        let was_told = std::mem::replace(&mut self.is_told, result.is_err());
        let error = result.as_ref().err().filter(|_| !was_told)?;
        Some(format!("{error:#}"))
    }
}
