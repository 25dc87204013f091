//! Plays five in a row under the Gomocup (Piskvork) protocol, so that existing
//! boards and match runners can use the engine.
//!
//! The *manager* sends one command a line, and the *brain*, this program,
//! answers. `command` reads the lines, `brain` carries them out, `stones` holds
//! the position and `limits` turns the manager's clocks into a budget.

mod brain;
mod command;
mod limits;
mod stones;

use std::io::{self, BufRead, Write};

use self::brain::Brain;
use self::command::Command;

/// Serves a manager on standard input and output, until `END` or the end of input.
pub fn run() -> io::Result<()> {
    let mut output = io::stdout().lock();
    let mut brain = Brain::new(rand::make_rng());
    // Split as bytes, so that a line that is not UTF-8 is only an unknown one.
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let text = String::from_utf8_lossy(&line);
        if text.trim().is_empty() {
            continue;
        }
        let command = text.parse();
        if command == Ok(Command::End) {
            break;
        }
        if let Some(reply) = brain.hear(command) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}

/// Whether the program was started under a name that managers look for.
pub fn is_named_as_a_brain() -> bool {
    let program = std::env::args_os().next().map(std::path::PathBuf::from);
    let name = program.as_deref().and_then(std::path::Path::file_name);
    name.is_some_and(|name| name.to_string_lossy().starts_with("pbrain-"))
}
