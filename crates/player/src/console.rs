use std::collections::VecDeque;
use std::io;

/// Where the words go and where the typing comes from: a terminal, a pipe, or
/// a [`Script`]. An error from any console ends the game for everybody.
// The first three methods have no body, so every console must write its own.
// The rest have a default, which a console may replace.
pub trait Console {
    /// Prints a sentence or a paragraph, which may be wrapped.
    fn say(&mut self, text: &str) -> io::Result<()>;

    /// Prints whole lines exactly as they are.
    fn show(&mut self, picture: &str) -> io::Result<()>;

    /// Prints `prompt` and reads a line; `None` at the end of input.
    // `io::Result<T>` is short for `Result<T, io::Error>`.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>>;

    /// Says why something cannot be done.
    fn refuse(&mut self, cause: &str) -> io::Result<()> {
        self.say(&format!("Sorry, {cause}."))
    }

    /// Tells of slow work, which lasts until something is next printed.
    fn working(&mut self, _what: &str) {}

    /// Whether somebody is watching and typing. A script would be thrown by a
    /// question that it did not expect, so only then is "are you sure?" asked.
    fn is_terminal(&self) -> bool {
        false
    }

    /// How many characters fit on a line, if there is a limit.
    fn width(&self) -> Option<usize> {
        None
    }

    /// How many lines fit on the screen, if there is a limit.
    fn height(&self) -> Option<usize> {
        None
    }
}

/// A console whose input is given in advance, for tests and examples.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// A `VecDeque` is a `Vec` that is also quick to take from at the front.
    input: VecDeque<String>,
    transcript: String,
}

impl Script {
    /// A console on which the lines of `input` will be typed.
    pub fn new(input: &str) -> Script {
        Script {
            input: input.lines().map(str::to_owned).collect(),
            transcript: String::new(),
        }
    }

    /// Everything printed and typed so far.
    pub fn transcript(&self) -> &str {
        &self.transcript
    }
}

impl Console for Script {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.show(&format!("{text}\n"))
    }

    fn show(&mut self, picture: &str) -> io::Result<()> {
        self.transcript.push_str(picture);
        Ok(())
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let line = self.input.pop_front();
        // A terminal shows what is typed, so the transcript does too.
        self.say(&format!("{prompt}{}", line.as_deref().unwrap_or("")))?;
        Ok(line)
    }
}
