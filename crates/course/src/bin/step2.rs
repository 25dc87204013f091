//! Step 2: `Player` becomes a trait, with `Human` and `Computer`.
//!
//! The lesson is `docs/course/step2.md`.

// `#[path]` says which file holds a module, so that later steps can share it.
#[path = "../step2/action.rs"]
mod action;
#[path = "../step2/board.rs"]
mod board;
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

fn main() {
    match set_up() {
        Ok(mut game) => game.play(),
        Err(error) => flags::refuse(error),
    }
}

fn set_up() -> Result<Game, Box<dyn Error>> {
    let flags = Flags::read(&["--x", "--o"])?;
    let x = kind::seat("X", flags.get("--x", "human"))?;
    let o = kind::seat("O", flags.get("--o", "computer"))?;
    Ok(Game::new(Board::new(), x, o))
}
