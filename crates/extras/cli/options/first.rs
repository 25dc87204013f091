//! `--first`, and asking who starts.

use std::str::FromStr;

use anyhow::{Context, Result, bail};
use engine::Dice;
use game::{Match, Table};
use rand::{RngExt, SeedableRng};
use square::Mark;

use crate::terminal::Terminal;
use crate::terminal::question::ask;

/// Who starts round one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum First {
    Seat(Mark),
    Random,
    Ask,
}

impl FromStr for First {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<First> {
        Ok(match text.trim().to_lowercase().as_str() {
            "random" => First::Random,
            "ask" => First::Ask,
            number => {
                let seat = number.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
                let seat =
                    seat.context("give a seat's number, counted from 1, or random or ask")?;
                First::Seat(Mark::of_seat(seat))
            }
        })
    }
}

pub fn ask_who_starts(start: &Match, terminal: &mut Terminal) -> Result<Mark> {
    let seats = start.table().seats();
    let choices: Vec<String> = seats
        .iter()
        .zip(1..)
        .map(|(seat, n)| format!("{n} for {seat}"))
        .collect();
    let question = format!("Who starts: {}, or random?", choices.join(", "));
    ask(terminal, &question, "1", |answer| {
        let first = seat_named(start.table(), answer)
            .map(First::Seat)
            .or(answer.parse().ok());
        let first = first.filter(|&first| first != First::Ask);
        starter(
            first.context("type a seat's number, a name, or random")?,
            start.table(),
            start.seed,
        )
    })
}

fn seat_named(table: &Table, name: &str) -> Option<Mark> {
    let is_named = |seat: &game::Seat| {
        [seat.name.to_string(), seat.marker.to_string()]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name))
    };
    table.seats().iter().position(is_named).map(Mark::of_seat)
}

pub fn starter(first: First, table: &Table, seed: u64) -> Result<Mark> {
    let seats = table.seats().len();
    Ok(match first {
        First::Seat(mark) if mark.seat() < seats => mark,
        First::Seat(_) => bail!("the seats are numbered 1 to {seats}"),
        First::Random => Mark::of_seat(Dice::seed_from_u64(seed).random_range(0..seats)),
        First::Ask => Mark::FIRST,
    })
}
