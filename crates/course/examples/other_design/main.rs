//! Another way to write the course's game, with every exercise done, and every step but the crates.
//!
//! It takes the design that the lessons pass over wherever it can. It has no trait and
//! no map. A position is a list of moves, so `undo` shortens the list, and a line is
//! found by walking from the last move. The checks pass it all the same.

mod brain;
mod options;
mod position;
mod session;
mod style;

use std::process::ExitCode;

use options::Options;
use session::Session;

fn main() -> ExitCode {
    match Options::read() {
        Ok(options) => {
            Session::new(options).run();
            ExitCode::SUCCESS
        }
        Err(cause) => {
            println!("Sorry: {cause}");
            ExitCode::from(2)
        }
    }
}
