//! Plays five in a row under the Gomocup (Piskvork) protocol, so that existing
//! boards and match runners can use the engine.
//!
//! The *manager* sends one command a line, and the *brain*, this program,
//! answers. `inbox` hears the lines, `command` reads them, `brain` carries them
//! out, `stones` holds the position and `limits` turns the manager's clocks
//! into a budget.

mod brain;
mod command;
mod inbox;
mod limits;
mod stones;

use std::io::{self, Write};

use self::brain::Brain;
use self::command::Command;
use self::inbox::Inbox;

/// Serves a manager on standard input and output, until `END` or the end of input.
pub fn run() -> io::Result<()> {
    let mut output = io::stdout().lock();
    let mut brain = Brain::new(rand::make_rng());
    let inbox = Inbox::open()?;
    while let Some(command) = inbox.next()? {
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
    name.is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}
