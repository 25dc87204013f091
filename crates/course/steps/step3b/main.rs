//! Step 3b: `Rules` that cannot be wrong.
//!
//! The lesson is `docs/course/step3b.md`.

// New or changed in this step.
mod board;
mod picture;
mod rules;

// Unchanged. `#[path]` shares the file of an earlier step.
#[path = "../step2c/computer.rs"]
mod computer;
#[path = "../step2c/console.rs"]
mod console;
#[path = "../step2/flags.rs"]
mod flags;
#[path = "../step2c/game.rs"]
mod game;
#[path = "../step2c/human.rs"]
mod human;
#[path = "../step2/kind.rs"]
mod kind;
#[path = "../step2c/player.rs"]
mod player;
#[path = "../step1b/referee.rs"]
mod referee;
#[path = "../step2c/seat.rs"]
mod seat;
#[path = "../step1b/square.rs"]
mod square;
#[path = "../step3/view.rs"]
mod view;

use std::error::Error;

use board::Board;
use console::{Console, Script, Terminal};
use flags::Flags;
use game::Game;
use rules::Rules;
use seat::Seat;

const FLAGS: &[&str] = &[
    "--x", "--o", "--x-name", "--o-name", "--script", "--size", "--win",
];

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
    let rules = Rules::parse(flags.get("--size", "3x3"), flags.get("--win", "3"))?;
    let mut game = Game::new(Board::new(rules), x, o);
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
