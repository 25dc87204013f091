//! Why a check has not passed, told so that the learner can play the game again.

use std::fmt;

use textwrap::{Options, WordSplitter};

/// Only the end of a long game is shown.
const MAX_LINES_SHOWN: usize = 45;

const WIDTH: usize = 78;

/// `text` in lines that fit a terminal, with no word broken. Each further line begins with `indent`.
pub(crate) fn wrapped(text: &str, indent: &str) -> String {
    let options = Options::new(WIDTH)
        .subsequent_indent(indent)
        .break_words(false);
    textwrap::fill(text, options.word_splitter(WordSplitter::NoHyphenation))
}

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
        let mut typed = "Typed:   ".to_owned();
        for line in &self.typed {
            typed += if line.is_empty() {
                "(an empty line)"
            } else {
                line
            };
            typed += ", ";
        }
        let indent = " ".repeat("Not yet: ".len());
        writeln!(
            f,
            "{}",
            wrapped(&(typed + "the end of input (Ctrl-D)"), &indent)
        )?;
        // A picture may follow the sentence, and must stay as it is.
        let (sentence, picture) = self
            .wanted
            .split_at(self.wanted.find('\n').unwrap_or(self.wanted.len()));
        writeln!(
            f,
            "{}{picture}",
            wrapped(&format!("Not yet: {sentence}"), &indent)
        )
    }
}
