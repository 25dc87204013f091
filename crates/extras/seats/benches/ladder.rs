//! Plays each level against the one below, each against `expert` on 3x3, and
//! `expert` against tables of `medium`.
//!
//! `cargo bench -p tictactoe-seats --bench ladder`. After `--`, `five`, `gravity`,
//! `ultimate`, `3x3` or `tables` picks the boards, a level picks its rows, and
//! `rounds=N` sets the rounds a row.

use std::error::Error;
use std::time::{Duration, Instant};

use board::{Board, Rules};
use engine::{Budget, Dice};
use player::{Action, Script, Turn};
use rand::{Rng, SeedableRng};
use seats::{Kind, Level};
use square::Mark;
use variants::Known;

const TIME: Duration = Duration::from_millis(100);
const USUAL_ROUNDS: usize = 200;
const SECTIONS: [&str; 5] = ["five", "gravity", "ultimate", "3x3", "tables"];

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let has = |word: &str| words.iter().any(|given| given == word);
    let is_shown = |section| has(section) || !SECTIONS.into_iter().any(has);
    let levels: Vec<Level> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let is_wanted = |level| levels.is_empty() || levels.contains(&level);
    let rounds = match words.iter().find_map(|word| word.strip_prefix("rounds=")) {
        Some(count) => count.parse()?,
        None => USUAL_ROUNDS,
    };
    println!("{rounds} rounds a row from the empty board, the start rotating, {TIME:?} a move");

    let five = Rules::usual("15x15".parse()?);
    let gravity = Known::Gravity.usual_rules();
    let ultimate = Known::Ultimate.usual_rules();
    for (section, rules) in [("five", five), ("gravity", gravity), ("ultimate", ultimate)] {
        for pair in Level::ALL.windows(2) {
            if is_shown(section) && is_wanted(pair[1]) {
                report(rules, pair[1], pair[0], rounds)?;
            }
        }
    }
    for &level in Level::ALL {
        if is_shown("3x3") && is_wanted(level) {
            report(Rules::default(), level, Level::Expert, rounds)?;
        }
    }
    for (size, win, seats) in [
        ("6x6", "3", 3),
        ("9x9", "3", 4),
        ("9x9", "4", 3),
        ("9x9", "4", 4),
    ] {
        if is_shown("tables") && is_wanted(Level::Expert) {
            let rules = Rules::new(size.parse()?, win.parse()?)?.with_seats(seats)?;
            report(rules, Level::Expert, Level::Medium, rounds)?;
        }
    }
    Ok(())
}

/// Puts `ours` in the first seat and `theirs` in the rest.
fn report(rules: Rules, ours: Level, theirs: Level, rounds: usize) -> Result<(), Box<dyn Error>> {
    let (mut won, mut lost, mut slowest) = (0, 0, Duration::ZERO);
    for round in 0..rounds {
        let mut board = Board::started_by(rules, Mark::of_seat(round));
        let mut seeds = Dice::seed_from_u64(round as u64);
        while board.outcome().is_none() {
            let (is_ours, began) = (board.turn() == Mark::FIRST, Instant::now());
            make_move(
                if is_ours { ours } else { theirs },
                &mut board,
                seeds.next_u64(),
            )?;
            if is_ours {
                slowest = slowest.max(began.elapsed());
            }
        }
        match board.winner() {
            Some(Mark::FIRST) => won += 1,
            Some(_) => lost += 1,
            None => {}
        }
    }
    let (drawn, seats) = (rounds - won - lost, rules.seats());
    let points = 100.0 * (won as f64 + drawn as f64 / seats as f64) / rounds as f64;
    println!(
        "{} {}, {} in a row, {seats} seats: level {} against {}: {won} won, {drawn} drawn, {lost} lost, \
         {points:.0}% of the points; slowest move {slowest:.0?}",
        rules.variant().name(),
        rules.size(),
        rules.win(),
        ours.number(),
        theirs.number(),
    );
    Ok(())
}

fn make_move(level: Level, board: &mut Board, seed: u64) -> Result<(), Box<dyn Error>> {
    let (mut console, dice) = (Script::default(), Dice::seed_from_u64(seed));
    let turn = Turn::new(board, &mut console, dice, Budget::time(TIME));
    match Kind::Computer(level).player().choose(turn)? {
        Action::Play(place) => Ok(board.play(place)?),
        other => Err(format!("{level} chose {other:?}").into()),
    }
}
