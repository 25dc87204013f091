use std::collections::VecDeque;
use std::io::{self, Write};

/// Where the words go, and where the typing comes from.
pub trait Console {
    /// Shows `text`, and ends the line.
    fn say(&mut self, text: &str);

    /// Shows `prompt` and reads a line, or gives `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> Option<String>;
}

/// The real screen and keyboard.
pub struct Terminal;

impl Console for Terminal {
    fn say(&mut self, text: &str) {
        println!("{text}");
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        print!("{prompt}");
        io::stdout().flush().ok()?; // Without this, half a line waits unseen.
        let mut line = String::new();
        match io::stdin().read_line(&mut line) {
            Ok(0) | Err(_) => None,
            Ok(_) => Some(line),
        }
    }
}

/// A console whose lines are given in advance. It keeps all that is said.
pub struct Script {
    /// A `VecDeque` is a `Vec` that is also quick to take from at the front.
    lines: VecDeque<String>,
    transcript: String,
}

impl Script {
    /// `list` has a comma between one line and the next.
    pub fn new(list: &str) -> Script {
        let mut lines = VecDeque::new();
        for line in list.split(',') {
            lines.push_back(line.to_owned());
        }
        let transcript = String::new();
        Script { lines, transcript }
    }

    pub fn transcript(&self) -> &str {
        &self.transcript
    }
}

impl Console for Script {
    fn say(&mut self, text: &str) {
        self.transcript += text;
        self.transcript += "\n";
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        self.transcript += prompt;
        let line = self.lines.pop_front()?;
        self.say(&line); // A terminal shows what is typed, so a script does too.
        Some(line)
    }
}
