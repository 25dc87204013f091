//! A whole match against the computer, on the five core crates alone.
//!
//! `cargo run --example play`, or `cargo run --example play -- 5x4` for another board.

mod skin;
mod terminal;
mod undo;

use std::env;
use std::error::Error;
use std::num::NonZeroU32;

use board::Rules;
use display::{Colour, Renderer};
use game::{Game, Match, Seat, Table};
use player::{Computer, Human, Level};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = match env::args().nth(1) {
        Some(size) => Rules::usual(size.parse()?),
        None => Rules::default(),
    };

    let human = Seat::new(Box::new(Human), "X".parse()?);
    let mut computer = Seat::new(Box::new(Computer::new(Level::Medium)), "O".parse()?);
    computer.name = "Computer".parse()?;
    let table = Table::new(vec![human, computer])?;
    let renderer = Renderer::new(table.markers()).with_colour(Colour::On);

    let mut start = Match::new(rules, table);
    start.length.first_to = NonZeroU32::new(2);
    start.seed = rand::random();

    Game::new(start, &mut terminal::Terminal)
        .with_renderer(renderer)
        .with_extension(Box::new(skin::ChangeSkin))
        .with_extension(Box::new(undo::Undo))
        .play()?;
    Ok(())
}
