//! The many ways in which people type a move or a command.

mod columns;
mod commands;
mod error;
mod parts;
mod sides;
mod small_boards;
mod squares;
mod words;

use board::{Board, MoveError};
use player::{Action, Command, Naming, Notation, join_or};
use square::Place;
use variants::{Foul, MovesBy, RenjuBoard, RowsFrom, RulesExt, UltimateBoard};

pub use commands::unquoted;
pub use error::InputError;
pub use parts::{Part, Through};
pub use words::plain_letters;

/// With more free squares than this, a list of moves is no help.
const MAX_LISTED: usize = 9;

/// The notation of the shipped game. It writes what the picture shows, which where a
/// move is a column means that [`Naming::Numbers`] numbers the columns.
#[derive(Clone, Copy, Debug)]
pub struct Typing {
    /// Whether the picture numbers the squares.
    pub naming: Naming,
    /// Where its row 1 is.
    pub rows_from: RowsFrom,
    /// Whether a square goes only by what the picture shows. A script is given its coordinates too.
    pub has_one_name: bool,
}

impl From<Naming> for Typing {
    fn from(naming: Naming) -> Typing {
        Typing {
            naming,
            rows_from: RowsFrom::Top,
            has_one_name: false,
        }
    }
}

impl Notation for Typing {
    fn prompt(&self, board: &Board) -> String {
        if board.rules().moves_by() == MovesBy::Column {
            let [first, last] = [0, board.size().far_corner().x].map(|x| self.column_name(x));
            return format!("choose a column, {first} to {last}");
        }
        match board.playable_small_boards().as_slice() {
            // These rules have no small boards.
            [] if self.naming == Naming::Coordinates && board.free_count() <= MAX_LISTED => {
                let labels = board
                    .legal_moves()
                    .into_iter()
                    .map(|it| self.label(it, board));
                format!("choose {}", join_or(&Vec::from_iter(labels), ", or "))
            }
            [] => self.naming.prompt(board),
            [small] => format!("choose a square in the {small} board"),
            _ => "choose any open board and a square".to_owned(),
        }
    }

    fn example(&self, board: &Board) -> String {
        let centre = board.size().centre();
        match board.rules().moves_by() {
            MovesBy::Square => self.naming.example(board),
            MovesBy::Column => format!(
                "a column, like {} or {}",
                centre.column_name(),
                centre.x + 1
            ),
            MovesBy::SmallBoard => format!(
                "a board and a square, like 53 for {}",
                self.label(Place::new(5, 3), board)
            ),
        }
    }

    fn name(&self, place: Place, board: &Board) -> String {
        let label = self.label(place, board);
        match (self.naming, board.rules().moves_by()) {
            (Naming::Numbers, MovesBy::Column) if self.has_one_name => {
                format!("column {}", self.column_name(place.x))
            }
            _ if self.has_one_name => label,
            (Naming::Coordinates, _) => label,
            (Naming::Numbers, MovesBy::Column) => {
                format!("{label} (column {})", self.column_name(place.x))
            }
            (Naming::Numbers, _) => format!("{label} ({})", board.size().number_of(place)),
        }
    }

    fn label(&self, place: Place, board: &Board) -> String {
        match self.numbers_squares(board) && board.size().contains(place) {
            true => board.size().number_of(place).to_string(),
            false => self.rows_from.renamed(place, board.size()).to_string(),
        }
    }

    fn read(&self, line: &str, board: &Board) -> Result<Place, String> {
        let place = read_move(line, board, self.rows_from).map_err(|error| match error {
            InputError::ColumnFull(top) => format!("column {} is full", self.column_name(top.x)),
            other => other.to_string(),
        })?;
        // Somebody who has only forbidden squares left would be asked again for ever.
        match board.foul_at(place).filter(|_| board.has_allowed_move()) {
            Some(foul) => Err(format!(
                "{} is forbidden to Black: it would make {}",
                self.label(place, board),
                self.foul(&foul, board)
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

    /// Whether the squares of `board` go by their numbers alone.
    pub(crate) fn numbers_squares(self, board: &Board) -> bool {
        self.has_one_name
            && self.naming == Naming::Numbers
            && board.rules().moves_by() == MovesBy::Square
    }

    /// The names of `places`, with spaces between them.
    pub fn labels(self, places: impl IntoIterator<Item = Place>, board: &Board) -> String {
        Vec::from_iter(places.into_iter().map(|it| self.label(it, board))).join(" ")
    }

    /// `two open threes, f8 g8 h8 and h6 h7 h8`
    pub fn foul(self, foul: &Foul, board: &Board) -> String {
        foul.describe(|place| self.label(place, board))
    }

    /// The words of `error`, to follow "Sorry, ".
    pub fn why_refused(self, error: &MoveError, board: &Board) -> String {
        match error {
            MoveError::Taken(place, _) => format!("{} is taken", self.label(*place, board)),
            other => other.to_string(),
        }
    }

    /// What the row at `y` is called.
    pub(crate) fn row_name(self, y: usize, board: &Board) -> String {
        self.rows_from
            .renamed(Place::new(0, y), board.size())
            .row_name()
    }

    /// What the column at `x` is called, where a move is a column: `d`, or `4`.
    pub(crate) fn column_name(self, x: usize) -> String {
        match self.naming {
            Naming::Numbers => (x + 1).to_string(),
            Naming::Coordinates => Place::new(x, 0).column_name(),
        }
    }
}

/// The square that `line` asks for on `board`. Whether it is free is for the board to say.
pub fn read_move(line: &str, board: &Board, rows_from: RowsFrom) -> Result<Place, InputError> {
    match board.rules().moves_by() {
        MovesBy::Square => squares::read_square(line, board.size(), rows_from),
        MovesBy::Column => columns::read_column(line, board, rows_from),
        MovesBy::SmallBoard => small_boards::read_small_move(line, board, rows_from),
    }
}
