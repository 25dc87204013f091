//! Step 6: undo, by cloning the match.
//!
//! The lesson is `docs/course/step6.md`.

// New or changed in this step.
mod action;
mod computer;
mod expert;
mod game;
mod human;
mod matches;
mod player;
mod round;
mod seat;

// Unchanged. `#[path]` shares the file of an earlier step.
#[path = "../step5/board.rs"]
mod board;
#[path = "../step4/cell.rs"]
mod cell;
#[path = "../step2c/console.rs"]
mod console;
#[path = "../step2/flags.rs"]
mod flags;
#[path = "../step5/kind.rs"]
mod kind;
#[path = "../step5/minimax.rs"]
mod minimax;
#[path = "../step1b/referee.rs"]
mod referee;
#[path = "../step3b/rules.rs"]
mod rules;
#[path = "../step4/skin.rs"]
mod skin;
#[path = "../step1b/square.rs"]
mod square;
#[path = "../step3/view.rs"]
mod view;

use std::error::Error;

use console::{Console, Script, Terminal};
use flags::{FlagError, Flags};
use game::Game;
use matches::Match;
use rules::Rules;
use seat::Seat;

const FLAGS: &[&str] = &[
    "--x", "--o", "--x-name", "--o-name", "--script", "--size", "--win", "--skin", "--rounds",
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
    let skin = skin::named(flags.get("--skin", "classic"))?;
    let rounds = parse_rounds(flags.get("--rounds", "1"))?;
    let mut game = Game::new(Match::new(rules, x, o, rounds), skin);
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

fn parse_rounds(text: &str) -> Result<usize, FlagError> {
    match text.parse() {
        Ok(0) | Err(_) => Err(FlagError::bad_value(text, "a number of rounds")),
        Ok(rounds) => Ok(rounds),
    }
}
