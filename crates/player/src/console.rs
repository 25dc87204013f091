use std::collections::VecDeque;
use std::io;

/// Where the words go and where the typing comes from: a terminal, a pipe, or
/// a [`Script`].
pub trait Console {
    /// Prints a sentence or a paragraph, which may be wrapped.
    fn say(&mut self, text: &str) -> io::Result<()>;

    /// Prints whole lines exactly as they are.
    fn show(&mut self, picture: &str) -> io::Result<()>;

    /// Prints `prompt` and reads a line; `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>>;

    /// Tells of slow work, which lasts until something is next printed.
    fn working(&mut self, _what: &str) {}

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
        self.transcript += picture;
        Ok(())
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let line = self.input.pop_front();
        self.say(&format!("{prompt}{}", line.as_deref().unwrap_or_default()))?;
        Ok(line)
    }
}
