//! Step 8: the whole game, in five crates and a program that puts them together.

mod flags;
mod gravity;
mod kind;
mod misere;
mod skins;
mod ultimate;
mod variants;

use std::error::Error;

use board::Rules;
use game::{Game, Match, Seat};
use player::{Console, Script, Terminal};

use flags::{FlagError, Flags};

const FLAGS: &[&str] = &[
    "--x",
    "--o",
    "--x-name",
    "--o-name",
    "--script",
    "--size",
    "--win",
    "--skin",
    "--rounds",
    "--variant",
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
    let rules = variants::named(flags.get("--variant", "standard"), rules)?;
    let skin = skins::named(flags.get("--skin", "classic"))?;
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
