//! What the checks of exercises 11 and 12 share.

use board::Rules;
use game::{Game, Match, Seat, Table};
use player::{Human, Script};

/// All that the game says to two people who enter each word of `typed` as a line.
pub fn screen(rules: Rules, typed: &str) -> String {
    let seats = ["X", "O"].map(|marker| Seat::new(Box::new(Human), marker.parse().unwrap()));
    let start = Match::new(rules, Table::new(seats.into()).unwrap());
    let mut console = Script::new(&typed.replace(' ', "\n"));
    Game::new(start, &mut console)
        .without_boards()
        .play()
        .unwrap();
    console.transcript().to_owned()
}
