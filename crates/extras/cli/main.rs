//! The `tictactoe` program.
//!
//! **Owns** the flags, the real terminal, the real disk, and a module for each
//! subcommand.
//!
//! **Must not know** the rules of play.
//!
//! The modules are layers, and each uses only those below it:
//!
//! ```text
//! command_line      reads the arguments, and picks a subcommand
//! subcommands       each with its own flags
//! session           plays a match, for play, `setup` and `host`
//! settings          the settings file
//! options           the flags that subcommands share
//! disk, terminal    the operating system; they do not know each other
//! ```

mod command_line;
mod disk;
mod options;
mod session;
mod settings;
mod subcommands;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use terminal::question;
use terminal::signals::{self, INTERRUPTED};
use text::printable;

const NOT_SAVED: u8 = 1;
const REFUSED: u8 = 2;

fn main() -> ExitCode {
    signals::watch(disk::atomic::pause_writes);
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        Some(io::ErrorKind::Interrupted) => return ExitCode::from(INTERRUPTED),
        _ if error.is::<question::Quit>() => return ExitCode::SUCCESS,
        _ => {}
    }
    _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
    let is_not_saved = error.is::<session::NotSaved>();
    ExitCode::from(if is_not_saved { NOT_SAVED } else { REFUSED })
}

#[cfg(unix)]
fn run() -> anyhow::Result<()> {
    command_line::run()
}

#[cfg(windows)]
fn run() -> anyhow::Result<()> {
    // A console obeys the codes for colour and for the cursor only when it is told to.
    anstyle_query::windows::enable_ansi_colors();
    // The main thread has a stack of 1 MiB, and a deep search needs what Unix gives.
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    let ended = thread.spawn(command_line::run)?.join();
    ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
