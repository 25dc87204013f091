//! A board of any size. It has every method that the players and the game called before.

use std::collections::HashMap;

use crate::referee::{MoveError, Outcome};
use crate::rules::Rules;
use crate::square::{Mark, Place, Square};
use crate::view::Line;

#[derive(Clone)]
pub struct Board {
    rules: Rules,
    /// The rules work these out once, when the board is made.
    lines: Vec<Line>,
    squares: HashMap<Place, Square>,
    turn: Mark,
    last_move: Option<Place>,
}

impl Board {
    pub fn new(rules: Rules) -> Board {
        let mut squares = HashMap::new();
        for y in 0..rules.height() {
            for x in 0..rules.width() {
                squares.insert((x, y), Square::Empty);
            }
        }
        Board {
            rules,
            lines: rules.lines(),
            squares,
            turn: Mark::X,
            last_move: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn last_move(&self) -> Option<Place> {
        self.last_move
    }

    /// A square's number, counted from 1 in reading order.
    pub fn number_of(&self, (x, y): Place) -> usize {
        y * self.rules.width() + x + 1
    }

    /// Where this number would be, which may be below the last row.
    pub fn place_numbered(&self, number: usize) -> Option<Place> {
        let index = number.checked_sub(1)?; // There is no square 0.
        Some((index % self.rules.width(), index / self.rules.width()))
    }

    /// The mark at `place`, or `None` if that is empty or off the board.
    pub fn mark_at(&self, place: Place) -> Option<Mark> {
        self.squares.get(&place)?.mark()
    }

    /// The squares that may be played, in reading order.
    pub fn legal_moves(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for y in 0..self.rules.height() {
            for x in 0..self.rules.width() {
                if self.check_move((x, y)).is_ok() {
                    places.push((x, y));
                }
            }
        }
        places
    }

    fn check_move(&self, place: Place) -> Result<(), MoveError> {
        match self.squares.get(&place) {
            None => return Err(MoveError::OffTheBoard),
            Some(Square::Marked(_)) => return Err(MoveError::Taken),
            Some(Square::Empty) => {}
        }
        let variant = self.rules.variant();
        if !variant.allows(self, place) {
            return Err(MoveError::NotAllowed(variant.why_not()));
        }
        Ok(())
    }

    /// Marks a square for whoever is to move. An error changes nothing.
    pub fn play(&mut self, place: Place) -> Result<(), MoveError> {
        self.check_move(place)?;
        self.last_move = Some(place);
        self.squares.insert(place, Square::Marked(self.turn));
        self.turn = self.turn.other();
        Ok(())
    }

    /// Whether `mark` fills some line.
    pub fn has_line(&self, mark: Mark) -> bool {
        let is_full = |line: &Line| line.iter().all(|place| self.mark_at(*place) == Some(mark));
        self.lines.iter().any(is_full)
    }

    /// How the game has ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(outcome) = self.rules.variant().judge(self) {
            return Some(outcome);
        }
        // A variant may allow none of the squares that are still empty.
        let is_legal = |place: &Place| self.check_move(*place).is_ok();
        if self.squares.keys().any(is_legal) {
            None
        } else {
            Some(Outcome::Drawn)
        }
    }
}
