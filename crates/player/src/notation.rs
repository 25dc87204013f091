use board::Board;
use square::Place;

use crate::Command;

/// With more free squares than this, a list of moves is no help.
const MAX_LISTED: usize = 9;

/// How a person is asked for a move, and how what they type is read.
/// Each `String` error follows the word "Sorry".
pub trait Notation {
    /// What to ask, after the player's name: `choose 1, 2, or 5`.
    fn prompt(&self, board: &Board) -> String;

    /// What to type: `a square, like 5`.
    fn example(&self, board: &Board) -> String;

    /// What to call a move that has been made: `b2 (5)`.
    fn name(&self, place: Place, board: &Board) -> String;

    /// What to call a square in passing: `b2`.
    fn label(&self, place: Place, _board: &Board) -> String {
        place.to_string()
    }

    /// The square that `line` stands for.
    fn read(&self, line: &str, board: &Board) -> Result<Place, String>;

    /// The command that `line` stands for, if its word is among those `on_offer`.
    fn read_command(&self, line: &str, on_offer: &[&str]) -> Result<Option<Command>, String> {
        let command = Command::new(line);
        Ok(on_offer.contains(&command.word()).then_some(command))
    }
}

/// The plain notation. It reads both `5` and `b2`, and writes what the picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// `5`
    Numbers,
    /// `b2`
    Coordinates,
}

impl Naming {
    fn shown(self, place: Place, board: &Board) -> String {
        match self {
            Naming::Numbers => board.size().number_of(place).to_string(),
            Naming::Coordinates => place.to_string(),
        }
    }
}

impl Notation for Naming {
    fn prompt(&self, board: &Board) -> String {
        if board.free_count() > MAX_LISTED {
            return "choose a square".to_owned();
        }
        let mut labels = Vec::new();
        for place in board.legal_moves() {
            labels.push(self.shown(place, board));
        }
        format!("choose {}", join_or(&labels, ", or "))
    }

    fn example(&self, board: &Board) -> String {
        let mut place = board.size().centre();
        if !board.variant().allows(board, place) {
            place = board.legal_moves().pop().unwrap_or(place);
        }
        format!("a square, like {}", self.shown(place, board))
    }

    fn name(&self, place: Place, board: &Board) -> String {
        match self {
            Naming::Numbers => format!("{place} ({})", self.shown(place, board)),
            Naming::Coordinates => place.to_string(),
        }
    }

    fn read(&self, line: &str, board: &Board) -> Result<Place, String> {
        let place = match line.trim().parse() {
            Ok(number) => board.size().place_numbered(number),
            Err(_) => line.parse().ok(),
        };
        let example = self.example(board);
        place.ok_or(format!(
            "that was not understood: type {example}, or type help"
        ))
    }
}

/// `1`, or `1 or 2`. In a longer list, `before_last` is the `, or ` of `1, 2, or 5`.
pub fn join_or(items: &[String], before_last: &str) -> String {
    // A slice can be matched by its length, giving a name to each part.
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first, second] => format!("{first} or {second}"),
        [rest @ .., last] => format!("{}{before_last}{last}", rest.join(", ")),
    }
}
