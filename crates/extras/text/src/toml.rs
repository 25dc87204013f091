//! What skins, saved games and settings all ask of a TOML document.
//!
//! **Rejected:** deriving `Deserialize`. Its errors speak of Rust's types, where each of
//! these files has its own advice to give, and it lengthens the first build.

use toml::de::{DeValue, Error};

use crate::line_at;

/// The line of `file` at which the TOML parser gave up.
pub fn line_of_toml_error(file: &str, error: &Error) -> usize {
    line_at(file, error.span().unwrap_or_default().start)
}

/// `value`, if it is a whole number from 0 up.
pub fn whole_number(value: &DeValue) -> Option<u64> {
    let integer = value.as_integer()?;
    u64::from_str_radix(integer.as_str(), integer.radix()).ok()
}
