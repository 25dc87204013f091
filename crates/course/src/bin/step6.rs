//! Step 6: undo, by cloning the match.
//!
//! The lesson is `docs/course/step6.md`.

// New in this step.
#[path = "../step6/action.rs"]
mod action;
#[path = "../step6/game.rs"]
mod game;
#[path = "../step6/matches.rs"]
mod matches;
#[path = "../step6/player.rs"]
mod player;

// Shared with earlier steps, unchanged.
#[path = "../step3/board.rs"]
mod board;
#[path = "../step4/cell.rs"]
mod cell;
#[path = "../step2/computer.rs"]
mod computer;
#[path = "../step5/expert.rs"]
mod expert;
#[path = "../step2/flags.rs"]
mod flags;
#[path = "../step2/human.rs"]
mod human;
#[path = "../step5/kind.rs"]
mod kind;
#[path = "../step5/minimax.rs"]
mod minimax;
#[path = "../step2/referee.rs"]
mod referee;
#[path = "../step3/rules.rs"]
mod rules;
#[path = "../step3/size.rs"]
mod size;
#[path = "../step4/skin.rs"]
mod skin;
#[path = "../step2/square.rs"]
mod square;
#[path = "../step3/view.rs"]
mod view;

use std::error::Error;

use board::Board;
use flags::Flags;
use game::Game;
use matches::Match;
use rules::Rules;

fn main() {
    match set_up() {
        Ok(mut game) => game.play(),
        Err(error) => flags::refuse(error),
    }
}

fn set_up() -> Result<Game, Box<dyn Error>> {
    let flags = Flags::read(&["--x", "--o", "--size", "--win", "--skin"])?;
    let x = kind::seat("X", flags.get("--x", "human"))?;
    let o = kind::seat("O", flags.get("--o", "computer"))?;
    let rules = Rules::parse(flags.get("--size", "3x3"), flags.get("--win", "3"))?;
    let skin = skin::named(flags.get("--skin", "classic"))?;
    let board = Board::new(rules);
    Ok(Game::new(Match { board, x, o }, skin))
}
