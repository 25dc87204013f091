//! A board of any size. It has every method that the players and the game called before.

use std::collections::HashMap;

use crate::referee::{MoveError, Outcome};
use crate::rules::Rules;
use crate::square::{Mark, Place, Square};
use crate::view::Line;

pub struct Board {
    rules: Rules,
    /// The rules work these out once, when the board is made.
    lines: Vec<Line>,
    squares: HashMap<Place, Square>,
    turn: Mark,
}

impl Board {
    pub fn new(rules: Rules) -> Board {
        let mut squares = HashMap::new();
        for y in 0..rules.height {
            for x in 0..rules.width {
                squares.insert((x, y), Square::Empty);
            }
        }
        Board {
            rules,
            lines: rules.lines(),
            squares,
            turn: Mark::X,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// A square's number, counted from 1 in reading order.
    pub fn number_of(&self, (x, y): Place) -> usize {
        y * self.rules.width + x + 1
    }

    /// Where this number would be, which may be below the last row.
    pub fn place_numbered(&self, number: usize) -> Option<Place> {
        let index = number.checked_sub(1)?; // There is no square 0.
        Some((index % self.rules.width, index / self.rules.width))
    }

    /// The mark at `place`, or `None` if that is empty or off the board.
    pub fn mark_at(&self, place: Place) -> Option<Mark> {
        self.squares.get(&place)?.mark()
    }

    /// The squares that may be played, in reading order.
    pub fn legal_moves(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for y in 0..self.rules.height {
            for x in 0..self.rules.width {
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
        // Only the player who has just moved can have completed a line.
        let mark = self.turn.other();
        for line in &self.lines {
            if line.iter().all(|place| self.mark_at(*place) == Some(mark)) {
                return Some(Outcome::Won(mark));
            }
        }
        if self.squares.values().any(|square| *square == Square::Empty) {
            None
        } else {
            Some(Outcome::Drawn)
        }
    }
}
