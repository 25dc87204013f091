//! What follows `row`, `column`, `diagonal`, `board` or `what`.

use std::num::NonZeroUsize;

use player::Command;
use square::Place;

use super::words::plain_letters;
use crate::usage::{BOARD, COLUMN, DIAGONAL, ROW, WHAT};

/// A part of the board that somebody wants read out. It may lie off the board, and its row
/// is counted as they count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The row at this y.
    Row(usize),
    /// The column at this x.
    Column(usize),
    /// One square, by its name.
    Square(Place),
    /// Both diagonals through a square.
    Diagonals(Through),
    /// The small board of Ultimate with this number.
    SmallBoard(NonZeroUsize),
    /// Whatever this number would name as a move: a square, or a column.
    Numbered(NonZeroUsize),
}

/// How the square that two diagonals cross on is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Through {
    /// It is not. They are those from the top corners.
    Corners,
    /// By its name.
    Square(Place),
    /// By its number.
    Numbered(NonZeroUsize),
}

impl Part {
    /// What `command` asks to have read out; `None` for any other command.
    pub fn asked_for_by(command: &Command) -> Option<Part> {
        let text = plain_letters(command.argument());
        match command.word() {
            word if word == ROW.word() => read_row(&text),
            word if word == COLUMN.word() => read_column(&text),
            word if word == WHAT.word() => read_any(&text),
            word if word == BOARD.word() => text.parse().ok().map(Part::SmallBoard),
            word if word == DIAGONAL.word() => Some(Part::Diagonals(match read_any(&text) {
                _ if text.is_empty() => Through::Corners,
                Some(Part::Square(place)) => Through::Square(place),
                Some(Part::Numbered(number)) => Through::Numbered(number),
                _ => return None,
            })),
            _ => None,
        }
    }
}

/// `2`
fn read_row(text: &str) -> Option<Part> {
    let number: NonZeroUsize = text.parse().ok()?;
    Some(Part::Row(number.get() - 1))
}

/// `b`, or `2`
fn read_column(text: &str) -> Option<Part> {
    if let Ok(number) = text.parse::<NonZeroUsize>() {
        return Some(Part::Column(number.get() - 1));
    }
    let top: Place = format!("{text} 1").parse().ok()?;
    Some(Part::Column(top.x))
}

/// `b2`, `5`, `b`, or `is at b2?`
fn read_any(text: &str) -> Option<Part> {
    let text = text.trim_end_matches(['?', '.']);
    if let Ok(place) = text.parse() {
        return Some(Part::Square(place));
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    match words.as_slice() {
        [.., "row", row] => read_row(row),
        [.., "column", column] => read_column(column),
        [.., last] => match (last.parse(), last.parse()) {
            (Ok(place), _) => Some(Part::Square(place)),
            (_, Ok(number)) => Some(Part::Numbered(number)),
            // A longer one is a word, as in `what now`.
            _ => read_column(last).filter(|_| last.len() <= 2),
        },
        [] => None,
    }
}
