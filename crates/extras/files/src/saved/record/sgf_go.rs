//! Telling a game of Go, which SGF was made for, from five in a row.
//!
//! `GM[1]` says Go, but many programs for five in a row write it too.

use text::excerpt;

use super::sgf_entry::{Entry, Property};
use crate::saved::LineError;

/// How the names of Go's rules begin.
const GO_RULES: [&str; 10] = [
    "japan",
    "chin",
    "korea",
    "aga",
    "goe",
    "ing",
    "nz",
    "new zealand",
    "tromp",
    "french",
];

/// Refuses a `main_line` that has something that only Go has.
pub(super) fn refuse_go(main_line: &[Entry]) -> Result<(), LineError> {
    let says_other = |it: &Entry| matches!(it.property, Property::Game) && it.value != "1";
    match main_line.iter().find(|entry| is_sign_of_go(entry)) {
        Some(sign) if !main_line.iter().any(says_other) => {
            let cause = format!(
                "{}[{}] shows that this is a game of Go; if it is five in a row, give --variant gomoku",
                excerpt(sign.name),
                excerpt(&sign.value)
            );
            Err(LineError::at(sign.file, sign.offset, cause))
        }
        _ => Ok(()),
    }
}

/// `name` is in lower case.
pub(super) fn is_go_rule(name: &str) -> bool {
    GO_RULES.iter().any(|rule| name.starts_with(rule))
}

fn is_sign_of_go(entry: &Entry) -> bool {
    let is_not_zero = |number: &str| number.contains(|digit| matches!(digit, '1'..='9'));
    match entry.property {
        Property::Komi | Property::Handicap => is_not_zero(&entry.value),
        Property::Rules => is_go_rule(&entry.value.to_lowercase()),
        Property::Result => {
            let (_, margin) = entry.value.split_once('+').unwrap_or_default();
            margin
                .trim_start()
                .starts_with(|first: char| first.is_ascii_digit())
        }
        _ => false,
    }
}
