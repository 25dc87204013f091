//! The many ways in which people type a move or a command.

mod columns;
mod commands;
mod error;
mod parts;
mod sides;
mod small_boards;
mod squares;
mod words;

use board::Board;
use player::{Action, Command, Naming, Notation};
use square::Place;
use variants::{MovesBy, RenjuBoard, RulesExt, UltimateBoard};

pub use commands::unquoted;
pub use error::InputError;
pub use parts::Part;
pub use words::plain_letters;

/// The notation of the shipped game. It writes what the picture shows, which where a
/// move is a column means that [`Naming::Numbers`] numbers the columns.
#[derive(Clone, Copy, Debug)]
pub struct Typing(pub Naming);

impl Notation for Typing {
    fn prompt(&self, board: &Board) -> String {
        if board.rules().moves_by() == MovesBy::Column {
            let [first, last] = [0, board.size().far_corner().x].map(|x| self.column_name(x));
            return format!("choose a column, {first} to {last}");
        }
        match board.playable_small_boards().as_slice() {
            [] => self.0.prompt(board), // These rules have no small boards.
            [small] => format!("choose a square in the {small} board"),
            _ => "choose any open board and a square".to_owned(),
        }
    }

    fn example(&self, board: &Board) -> String {
        let centre = board.size().centre();
        match board.rules().moves_by() {
            MovesBy::Square => self.0.example(board),
            MovesBy::Column => format!(
                "a column, like {} or {}",
                centre.column_name(),
                centre.x + 1
            ),
            MovesBy::SmallBoard => "a board and a square, like 53 for f4".to_owned(),
        }
    }

    fn name(&self, place: Place, board: &Board) -> String {
        if self.0 == Naming::Numbers && board.rules().moves_by() == MovesBy::Column {
            return format!("{place} (column {})", self.column_name(place.x));
        }
        self.0.name(place, board)
    }

    fn read(&self, line: &str, board: &Board) -> Result<Place, String> {
        let place = read_move(line, board).map_err(|error| match error {
            InputError::ColumnFull(top) => format!("column {} is full", self.column_name(top.x)),
            other => other.to_string(),
        })?;
        match board.foul_at(place) {
            Some(foul) => Err(format!(
                "{place} is forbidden to Black: it would make {foul}"
            )),
            None => Ok(place),
        }
    }

    fn read_command(&self, line: &str, on_offer: &[&str]) -> Result<Option<Command>, String> {
        commands::read(line, on_offer).map_err(|error| error.to_string())
    }
}

impl Typing {
    /// Reads `line` as a move or as any command of the shipped game, away from the loop.
    pub fn read_action(self, line: &str, board: &Board) -> Result<Action, String> {
        match self.read_command(line, &crate::usage::words())? {
            Some(command) => Ok(Action::Command(command)),
            None => self.read(line, board).map(Action::Play),
        }
    }

    /// What the column at `x` is called, where a move is a column: `d`, or `4`.
    pub(crate) fn column_name(self, x: usize) -> String {
        match self.0 {
            Naming::Numbers => (x + 1).to_string(),
            Naming::Coordinates => Place::new(x, 0).column_name(),
        }
    }
}

/// The square that `line` asks for on `board`. Whether it is free is for the board to say.
pub fn read_move(line: &str, board: &Board) -> Result<Place, InputError> {
    match board.rules().moves_by() {
        MovesBy::Square => squares::read_square(line, board.size()),
        MovesBy::Column => columns::read_column(line, board),
        MovesBy::SmallBoard => small_boards::read_small_move(line, board),
    }
}
