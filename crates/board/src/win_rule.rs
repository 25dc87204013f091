use std::fmt;
use std::str::FromStr;

use crate::size::whole_number;
use crate::{RulesError, Size};

/// What it takes to complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WinRule {
    /// This many marks in a row, or more.
    InARow(usize),
    /// A whole row, a whole column, or a diagonal as long as the shorter side.
    WholeLine,
}

impl WinRule {
    /// Refuses a rule that makes no game on a board of `size`.
    pub(crate) fn check(self, size: Size) -> Result<(), RulesError> {
        match self {
            WinRule::InARow(length) if length < 2 || length > size.longer_side() => {
                Err(RulesError::RowOutOfRange(size))
            }
            WinRule::WholeLine if size.shorter_side() < 2 => Err(RulesError::TooThin(size)),
            WinRule::InARow(_) | WinRule::WholeLine => Ok(()),
        }
    }
}

impl fmt::Display for WinRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WinRule::InARow(length) => write!(f, "{length}"),
            WinRule::WholeLine => write!(f, "line"),
        }
    }
}

impl FromStr for WinRule {
    type Err = RulesError;

    /// Reads `4` or `line`.
    fn from_str(text: &str) -> Result<WinRule, RulesError> {
        if text.trim().eq_ignore_ascii_case("line") {
            return Ok(WinRule::WholeLine);
        }
        let length = whole_number(text).ok_or(RulesError::MalformedWinRule)?;
        Ok(WinRule::InARow(length))
    }
}
