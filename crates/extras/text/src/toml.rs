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

/// What a paste has left on the line with this `number`, if that may be why it is not TOML.
pub fn left_by_a_paste(file: &str, number: usize) -> Option<&'static str> {
    match file.lines().nth(number - 1)? {
        line if line.starts_with("```") => Some("take out the lines of ``` round the text"),
        line if line.contains('\u{a0}') => Some("this line has a no-break space; type a plain one"),
        _ => None,
    }
}

/// `value`, if it is a whole number from 0 up.
pub fn whole_number(value: &DeValue) -> Option<u64> {
    let integer = value.as_integer()?;
    u64::from_str_radix(integer.as_str(), integer.radix()).ok()
}
