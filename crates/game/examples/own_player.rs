//! A player of your own, in a match against the computer.
//!
//! `cargo run --example own_player`

use std::error::Error;
use std::io;
use std::num::NonZeroU32;

use board::Rules;
use game::{Game, Match, Seat, Table};
use player::{Action, Computer, Level, Player, Script, Turn};

/// Takes the free square that lies on the most lines, and never looks further.
#[derive(Clone)]
struct Crossroads;

impl Player for Crossroads {
    fn choose(&mut self, turn: Turn) -> io::Result<Action> {
        let rules = turn.board.rules();
        let free = turn.board.free_places();
        let busiest = free.max_by_key(|&place| rules.lines_through(place).count());
        Ok(Action::play_or_resign(busiest))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut ours = Seat::new(Box::new(Crossroads), "X".parse()?);
    ours.name = "Crossroads".parse()?;
    let theirs = Seat::new(Box::new(Computer::new(Level::Easy)), "O".parse()?);

    let mut start = Match::new(Rules::default(), Table::new(vec![ours, theirs])?);
    start.length.first_to = NonZeroU32::new(2);

    // Nobody types, so the console can be a script with no input.
    let mut console = Script::default();
    Game::new(start, &mut console).without_boards().play()?;
    print!("{}", console.transcript());
    Ok(())
}
