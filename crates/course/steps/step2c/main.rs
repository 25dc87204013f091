//! Step 2c: the game talks to a `Console`.
//!
//! The lesson is `docs/course/step2c.md`.

// New or changed in this step.
mod computer;
mod console;
mod game;
mod human;
mod player;
mod seat;
#[cfg(test)]
mod tests;

// Unchanged. `#[path]` shares the file of an earlier step.
#[path = "../step2/board.rs"]
mod board;
#[path = "../step2/flags.rs"]
mod flags;
#[path = "../step2/kind.rs"]
mod kind;
#[path = "../step1b/referee.rs"]
mod referee;
#[path = "../step1b/square.rs"]
mod square;

use std::error::Error;

use board::Board;
use console::{Console, Script, Terminal};
use flags::Flags;
use game::Game;
use seat::Seat;

const FLAGS: &[&str] = &["--x", "--o", "--x-name", "--o-name", "--script"];

fn main() {
    if let Err(error) = run() {
        flags::refuse(error);
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let flags = Flags::read(FLAGS)?;
    let x = kind::named(flags.get("--x", "human"))?;
    let o = kind::named(flags.get("--o", "computer"))?;
    let x = Seat::new(flags.get("--x-name", "X"), x);
    let o = Seat::new(flags.get("--o-name", "O"), o);
    let mut game = Game::new(Board::new(), x, o);
    let list = flags.get("--script", "");
    let mut script = Script::new(list);
    let console: &mut dyn Console = match list {
        "" => &mut Terminal,
        _ => &mut script,
    };
    game.play(console);
    print!("{}", script.transcript());
    Ok(())
}
