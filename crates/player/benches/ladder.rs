//! Plays each level against the one below, and `expert` against tables of `medium`.
//!
//! `cargo bench --bench ladder`, or with a level's name after `--` for only its rows.

use std::error::Error;
use std::time::Duration;

use board::{Board, Rules};
use engine::{Budget, Dice};
use player::{Action, Computer, Level, Player, Script, Turn};
use rand::{Rng, SeedableRng};
use square::Mark;

const TIME: Duration = Duration::from_millis(100);
const ROUNDS: usize = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let only: Option<Level> = std::env::args().find_map(|word| word.parse().ok());
    let is_wanted = |level| only.is_none_or(|only| only == level);
    println!("{ROUNDS} rounds a row from the empty board, the start rotating, {TIME:?} a move");

    for (size, win) in [("9x9", "4"), ("15x15", "5")] {
        let rules = Rules::new(size.parse()?, win.parse()?)?;
        for pair in Level::ALL.windows(2).filter(|pair| is_wanted(pair[1])) {
            report(rules, pair[1], pair[0])?;
        }
    }
    if is_wanted(Level::Expert) {
        for (size, win, seats) in [
            ("6x6", "3", 3),
            ("9x9", "3", 4),
            ("9x9", "4", 3),
            ("9x9", "4", 4),
        ] {
            let rules = Rules::new(size.parse()?, win.parse()?)?.with_seats(seats)?;
            report(rules, Level::Expert, Level::Medium)?;
        }
    }
    Ok(())
}

/// Puts `ours` in the first seat and `theirs` in the rest.
fn report(rules: Rules, ours: Level, theirs: Level) -> Result<(), Box<dyn Error>> {
    let (mut won, mut lost) = (0, 0);
    for round in 0..ROUNDS {
        let mut board = Board::started_by(rules, Mark::of_seat(round));
        let mut seeds = Dice::seed_from_u64(round as u64);
        while board.outcome().is_none() {
            let level = if board.turn() == Mark::FIRST {
                ours
            } else {
                theirs
            };
            let (mut console, dice) = (Script::default(), Dice::seed_from_u64(seeds.next_u64()));
            match Computer::new(level).choose(Turn::new(
                &board,
                &mut console,
                dice,
                Budget::time(TIME),
            ))? {
                Action::Play(place) => board.play(place)?,
                Action::Command(command) => return Err(format!("{level} chose {command:?}").into()),
            }
        }
        match board.winner() {
            Some(Mark::FIRST) => won += 1,
            Some(_) => lost += 1,
            None => {}
        }
    }
    let (drawn, seats) = (ROUNDS - won - lost, rules.seats());
    let points = 100.0 * (won as f64 + drawn as f64 / seats as f64) / ROUNDS as f64;
    println!(
        "{}, {} in a row: {ours} against {} {theirs}: {won} won, {drawn} drawn, {lost} lost, {points:.0}% of the points",
        rules.size(),
        rules.win(),
        seats - 1,
    );
    Ok(())
}
