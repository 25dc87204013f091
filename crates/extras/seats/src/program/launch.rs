//! What to run, and which protocol it speaks.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use game::Match;
use text::Shell;
use variants::RulesExt;

use crate::swap2::Swap2;

/// Begins a command that speaks Gomocup's protocol, whatever its files are called.
const GOMOCUP: &str = "gomocup:";

/// A command, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    /// What to run, and then its arguments. Never empty.
    pub(crate) words: Vec<String>,
    pub(crate) protocol: Protocol,
}

/// How a program is spoken to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// CodinGame's for tic-tac-toe, which serves any rules.
    CodinGame,
    /// That of the Gomocup tournament, for five in a row.
    Gomocup,
}

/// Why a command cannot take a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each holds its own description")]
pub enum LaunchError {
    #[error("a quote is never closed")]
    OpenQuote,
    #[error("give a command, like \"python3 bot.py\"")]
    Empty,
    #[error("a program plays only in a game of two")]
    Seats,
    #[error("Gomocup's protocol is only for five in a row: gomoku, exact or renju")]
    NotFiveInARow,
    #[error("CodinGame's protocol has no swap2; a program must speak Gomocup's for that")]
    NoSwap2,
}

impl Launch {
    /// Runs the file at `path`: by its interpreter if it is Python, Ruby or JavaScript, and else itself.
    pub fn of_file(path: &str) -> Launch {
        let (is_marked, path) = unmarked(path);
        let extension = Path::new(path)
            .extension()
            .map(|it| it.to_ascii_lowercase());
        let interpreter = match extension.as_ref().and_then(|it| it.to_str()) {
            Some("py") => Some(python()),
            Some("rb") => Some("ruby"),
            Some("js") => Some("node"),
            _ => None,
        };
        // A bare name would be looked for on the PATH, or be taken for an option.
        let path = Path::new(".").join(path).to_string_lossy().into_owned();
        Launch::new(
            Vec::from_iter(interpreter.map(str::to_owned).into_iter().chain([path])),
            is_marked,
        )
    }

    fn new(words: Vec<String>, is_marked: bool) -> Launch {
        let is_a_brain = |word: &String| {
            let name = Path::new(word).file_name().unwrap_or_default();
            name.to_string_lossy().to_lowercase().starts_with("pbrain-")
        };
        let protocol = match is_marked || words.iter().any(is_a_brain) {
            true => Protocol::Gomocup,
            false => Protocol::CodinGame,
        };
        Launch { words, protocol }
    }

    /// The first word.
    pub fn program(&self) -> &str {
        &self.words[0]
    }

    /// Refuses a match that its protocol cannot tell it of.
    pub fn check(&self, start: &Match) -> Result<(), LaunchError> {
        match self.protocol {
            _ if start.rules().seats() != 2 => Err(LaunchError::Seats),
            Protocol::Gomocup if !start.rules().is_five_in_a_row() => {
                Err(LaunchError::NotFiveInARow)
            }
            Protocol::CodinGame if Swap2::of(start).is_some() => Err(LaunchError::NoSwap2),
            Protocol::Gomocup | Protocol::CodinGame => Ok(()),
        }
    }
}

#[cfg(unix)]
fn python() -> &'static str {
    "python3"
}

/// Python's own installer gives Windows `py`, and others only `python`.
#[cfg(windows)]
fn python() -> &'static str {
    if which::which("py").is_ok() {
        "py"
    } else {
        "python"
    }
}

/// Whether `text` begins `gomocup:`, and the rest.
fn unmarked(text: &str) -> (bool, &str) {
    let rest = text.trim_start().strip_prefix(GOMOCUP);
    (rest.is_some(), rest.unwrap_or(text))
}

impl FromStr for Launch {
    type Err = LaunchError;

    /// Splits a command into words as a shell would, but no shell runs it.
    fn from_str(command: &str) -> Result<Launch, LaunchError> {
        let (is_marked, command) = unmarked(command);
        match Shell::NATIVE.split(command).ok_or(LaunchError::OpenQuote)? {
            words if words.is_empty() => Err(LaunchError::Empty),
            words => Ok(Launch::new(words, is_marked)),
        }
    }
}

impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.protocol == Protocol::Gomocup {
            GOMOCUP
        } else {
            ""
        };
        let words = self.words.iter().map(String::as_str);
        write!(f, "{mark}{}", Shell::NATIVE.join(words))
    }
}
