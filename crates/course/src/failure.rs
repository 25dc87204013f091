//! Why a check has not passed, told so that the learner can play the game again.

use std::fmt;

/// Only the end of a long game is shown.
const MAX_LINES_SHOWN: usize = 45;

/// What was typed, what was seen, and what was expected instead.
#[derive(Debug)]
pub struct Failure {
    pub(crate) flags: String,
    pub(crate) typed: Vec<String>,
    pub(crate) seen: String,
    pub(crate) wanted: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<&str> = self.seen.lines().collect();
        let hidden = lines.len().saturating_sub(MAX_LINES_SHOWN);
        writeln!(f, "\nSeen:")?;
        if hidden > 0 {
            writeln!(f, "  ({hidden} earlier lines are left out)")?;
        }
        for line in &lines[hidden..] {
            writeln!(f, "  > {line}")?;
        }

        writeln!(f, "\nCommand: cargo run -p mine -- {}", self.flags)?;
        write!(f, "Typed:   ")?;
        for line in &self.typed {
            if line.is_empty() {
                write!(f, "(an empty line), ")?;
            } else {
                write!(f, "{line}, ")?;
            }
        }
        writeln!(f, "the end of input (Ctrl-D)")?;
        writeln!(f, "Not yet: {}", self.wanted)
    }
}
