//! Step 3: any size of board, and any number in a row.
//!
//! The lesson is `docs/course/step3.md`.

// New in this step.
#[path = "../step3/board.rs"]
mod board;
#[path = "../step3/picture.rs"]
mod picture;
#[path = "../step3/rules.rs"]
mod rules;
#[path = "../step3/size.rs"]
mod size;
#[cfg(test)]
#[path = "../step3/tests.rs"]
mod tests;
#[path = "../step3/view.rs"]
mod view;

// Shared with earlier steps, unchanged.
#[path = "../step2/action.rs"]
mod action;
#[path = "../step2/computer.rs"]
mod computer;
#[path = "../step2/flags.rs"]
mod flags;
#[path = "../step2/game.rs"]
mod game;
#[path = "../step2/human.rs"]
mod human;
#[path = "../step2/kind.rs"]
mod kind;
#[path = "../step2/player.rs"]
mod player;
#[path = "../step2/referee.rs"]
mod referee;
#[path = "../step2/square.rs"]
mod square;

use std::error::Error;

use board::Board;
use flags::Flags;
use game::Game;
use rules::Rules;

fn main() {
    match set_up() {
        Ok(mut game) => game.play(),
        Err(error) => flags::refuse(error),
    }
}

fn set_up() -> Result<Game, Box<dyn Error>> {
    let flags = Flags::read(&["--x", "--o", "--size", "--win"])?;
    let x = kind::seat("X", flags.get("--x", "human"))?;
    let o = kind::seat("O", flags.get("--o", "computer"))?;
    let rules = Rules::parse(flags.get("--size", "3x3"), flags.get("--win", "3"))?;
    Ok(Game::new(Board::new(rules), x, o))
}
