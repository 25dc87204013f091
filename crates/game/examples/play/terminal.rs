use std::io::{self, Write};

use player::Console;

/// The real keyboard and screen. Nothing in the five crates touches them.
pub struct Terminal;

impl Console for Terminal {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.show(&format!("{text}\n"))
    }

    fn show(&mut self, picture: &str) -> io::Result<()> {
        write!(io::stdout(), "{picture}")?;
        io::stdout().flush() // A prompt has no line end, and would wait for one.
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.show(prompt)?;
        // `transpose` turns an `Option` of a `Result` into a `Result` of an `Option`.
        io::stdin().lines().next().transpose()
    }
}
