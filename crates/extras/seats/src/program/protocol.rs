//! What a program is told, and what it may answer.

use std::io;
use std::time::Duration;

use board::{Board, MoveError};
use square::Place;

/// A message quotes no more of an answer than this.
const MAX_QUOTED: usize = 40;

/// What a program finds in its environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    /// As `--size` takes it.
    Size,
    /// As `--win` takes it.
    Win,
    /// As `--variant` takes it.
    Variant,
    /// The names of the moves before the first one that it is sent.
    Moves,
    /// Any marks that were set up, as `--position` takes them. X moved first from there.
    Position,
}

impl Variable {
    /// Its name in the environment.
    pub fn name(self) -> &'static str {
        match self {
            Variable::Size => "TICTACTOE_SIZE",
            Variable::Win => "TICTACTOE_WIN",
            Variable::Variant => "TICTACTOE_VARIANT",
            Variable::Moves => "TICTACTOE_MOVES",
            Variable::Position => "TICTACTOE_POSITION",
        }
    }
}

/// Why a program loses the round.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("its program cannot be started again: {0}")]
    CannotStart(#[from] io::Error),
    #[error("its program ended, or closed its output, with no answer")]
    Ended,
    #[error("its program gave no answer in {0:?}; it must flush each line")]
    TooSlow(Duration),
    #[error("its program does not read what it is sent")]
    NotReading,
    #[error("its program printed a line of over 4 KiB")]
    Flood,
    #[error("its program answered \"{0}\", which is not ROW COLUMN")]
    Malformed(String),
    #[error("its program answered \"{0}\", which is not legal: {1}")]
    Illegal(String, MoveError),
}

pub(crate) fn environment(known: &Board) -> Vec<(&'static str, String)> {
    let rules = known.rules();
    let moves: Vec<String> = known.moves().iter().map(Place::to_string).collect();
    let values = [
        (Variable::Size, rules.size().to_string()),
        (Variable::Win, rules.win().to_string()),
        (Variable::Variant, rules.variant().name().to_owned()),
        (Variable::Moves, moves.join(" ")),
        (Variable::Position, set_up(known)),
    ];
    values
        .map(|(variable, value)| (variable.name(), value))
        .into()
}

fn set_up(board: &Board) -> String {
    if board.set_up_marks().is_empty() {
        return String::new();
    }
    let mut rows = vec![vec!['.'; board.size().width()]; board.size().height()];
    for &(place, mark) in board.set_up_marks() {
        rows[place.y][place.x] = if mark == board.starter() { 'X' } else { 'O' };
    }
    Vec::from_iter(rows.iter().map(String::from_iter)).join("/")
}

/// The rival's last move, how many moves are legal, and those in reading order.
pub(crate) fn question(board: &Board) -> String {
    let line = |place: &Place| format!("{} {}\n", place.y, place.x);
    let mut legal = board.legal_moves();
    legal.sort();
    let last = board.moves().last().map_or("-1 -1\n".to_owned(), line);
    format!(
        "{last}{}\n{}",
        legal.len(),
        String::from_iter(legal.iter().map(line))
    )
}

/// `ROW COLUMN`, and then anything at all.
pub(crate) fn read_answer(line: &str, board: &Board) -> Result<Place, Fault> {
    if line.len() > text::MAX_LINE {
        return Err(Fault::Flood);
    }
    let quoted = || text::printable(&String::from_iter(line.chars().take(MAX_QUOTED)));
    let mut words = line.split_whitespace();
    let row = words.next().and_then(|word| word.parse().ok());
    let column = words.next().and_then(|word| {
        word.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    });
    let (Some(y), Some(x)) = (row, column) else {
        return Err(Fault::Malformed(quoted()));
    };
    let place = Place::new(x, y);
    match board.check_move(place) {
        Ok(()) => Ok(place),
        Err(error) => Err(Fault::Illegal(quoted(), error)),
    }
}
