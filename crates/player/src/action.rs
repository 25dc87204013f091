use board::Size;
use square::{NameError, Place};

use crate::{Command, KindError};

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Mark this square. Whether that is allowed is for the board to say.
    Play(Place),
    /// Ask something of the game. The turn is not used up.
    Command(Command),
}

/// Why a typed line is neither a square nor a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// It looks like nothing known.
    #[error("that was not understood: type a square, like {centre} or {number}, or type help", centre = .0.centre(), number = .0.number_of(.0.centre()))]
    NotUnderstood(Size),
    /// It looks like a square, but a board of this size has none such.
    #[error("that is off the board, which runs from a1 to {corner}, or 1 to {area}", corner = .0.far_corner(), area = .0.area())]
    OffTheBoard(Size),
    /// Two numbers, which could be column and row or row and column.
    #[error("that could be {0} or {1}: type the one you mean")]
    Ambiguous(Place, Place),
    /// `level` with no level after it.
    #[error("type level and then one of them: {0}")]
    Level(#[from] KindError),
    /// `save` with no file after it.
    #[error("name a file to save to, like: save game.toml")]
    NoFile,
    /// This command, with something after it.
    #[error("type {0} with nothing after it")]
    StandsAlone(String),
}

impl Action {
    /// Reads a line typed at a board of `size`.
    ///
    /// ```
    /// use board::Size;
    /// use player::{Action, Command};
    /// use square::Place;
    ///
    /// let centre = Ok(Action::Play(Place::new(1, 1)));
    /// assert_eq!(Action::parse("B2", Size::default()), centre);
    /// assert_eq!(Action::parse("5", Size::default()), centre);
    /// assert_eq!(Action::parse("undo", Size::default()), Ok(Action::Command(Command::Undo)));
    /// ```
    pub fn parse(line: &str, size: Size) -> Result<Action, InputError> {
        match Command::parse(line)? {
            Some(command) => Ok(Action::Command(command)),
            None => parse_square(line, size).map(Action::Play),
        }
    }

    /// Plays `place`, or resigns for want of one.
    pub fn play_or_resign(place: Option<Place>) -> Action {
        place.map_or(Action::Command(Command::Resign), Action::Play)
    }
}

fn parse_square(line: &str, size: Size) -> Result<Place, InputError> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    let numbers: Option<Vec<usize>> = words.filter(|word| !word.is_empty()).map(number).collect();
    let place = match numbers.as_deref() {
        Some(&[number]) => size.place_numbered(number),
        Some(&[first, second]) => either_way_round(first, second, size)?,
        _ => match line.parse() {
            Ok(place) => size.contains(place).then_some(place),
            Err(NameError::OutOfRange) => None,
            Err(_) => return Err(InputError::NotUnderstood(size)),
        },
    };
    place.ok_or(InputError::OffTheBoard(size))
}

/// Some people give the column first and some the row, so a guess would often
/// mark the wrong square.
fn either_way_round(first: usize, second: usize, size: Size) -> Result<Option<Place>, InputError> {
    let square = |column: usize, row: usize| {
        let place = Place::new(column.checked_sub(1)?, row.checked_sub(1)?);
        size.contains(place).then_some(place)
    };
    match (square(first, second), square(second, first)) {
        (Some(one), Some(other)) if one != other => Err(InputError::Ambiguous(one, other)),
        (one, other) => Ok(one.or(other)),
    }
}

/// A negative or enormous number is still a number, so it is off the board
/// rather than not understood. It reads as 0, which names no square.
fn number(word: &str) -> Option<usize> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_number = !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(0))
}
