//! The board. In a module of its own, its fields are private.

use std::collections::HashMap;
use std::fmt;

use crate::referee::{MoveError, Outcome};
use crate::square::{Mark, Place, Square};

const LINES: [[Place; 3]; 8] = [
    [(0, 0), (1, 0), (2, 0)], // The rows.
    [(0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 2), (2, 2)],
    [(0, 0), (0, 1), (0, 2)], // The columns.
    [(1, 0), (1, 1), (1, 2)],
    [(2, 0), (2, 1), (2, 2)],
    [(0, 0), (1, 1), (2, 2)], // The diagonals.
    [(2, 0), (1, 1), (0, 2)],
];

pub struct Board {
    squares: HashMap<Place, Square>,
    turn: Mark,
}

impl Board {
    pub fn new() -> Board {
        let mut squares = HashMap::new();
        for y in 0..3 {
            for x in 0..3 {
                squares.insert((x, y), Square::Empty);
            }
        }
        let turn = Mark::X;
        Board { squares, turn }
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// A square's number, counted from 1 in reading order.
    pub fn number_of(&self, (x, y): Place) -> usize {
        y * 3 + x + 1
    }

    /// Where this number would be, which may be below the last row.
    pub fn place_numbered(&self, number: usize) -> Option<Place> {
        let index = number.checked_sub(1)?; // There is no square 0.
        Some((index % 3, index / 3))
    }

    /// The squares that may be played, in reading order.
    pub fn legal_moves(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for y in 0..3 {
            for x in 0..3 {
                if self.squares[&(x, y)] == Square::Empty {
                    places.push((x, y));
                }
            }
        }
        places
    }

    /// Marks a square for whoever is to move. An error changes nothing.
    pub fn play(&mut self, place: Place) -> Result<(), MoveError> {
        match self.squares.get(&place) {
            None => return Err(MoveError::OffTheBoard),
            Some(Square::Marked(_)) => return Err(MoveError::Taken),
            Some(Square::Empty) => {}
        }
        self.squares.insert(place, Square::Marked(self.turn));
        self.turn = self.turn.other();
        Ok(())
    }

    /// How the game has ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        for [a, b, c] in LINES {
            let first = self.squares[&a];
            let are_alike = first == self.squares[&b] && first == self.squares[&c];
            if are_alike && let Some(mark) = first.mark() {
                return Some(Outcome::Won(mark));
            }
        }
        for square in self.squares.values() {
            if *square == Square::Empty {
                return None;
            }
        }
        Some(Outcome::Drawn)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::new();
        for y in 0..3 {
            let mut cells = Vec::new();
            for x in 0..3 {
                match self.squares[&(x, y)].mark() {
                    Some(mark) => cells.push(format!(" {mark} ")),
                    None => cells.push(format!(" {} ", self.number_of((x, y)))),
                }
            }
            rows.push(cells.join("|"));
        }
        writeln!(f, "{}", rows.join("\n---+---+---\n"))
    }
}
