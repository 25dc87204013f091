//! One seat's view of the board: what a mark of its own would make on each
//! empty square, kept up to date one square at a time.
//!
//! Every change is logged, so taking a move back copies and computes nothing.
//! The lists only grow as moves are made, and readers skip what has gone stale.

use super::geometry::Cell;
use super::pattern::Pattern;
use super::rating::{Rating, Ratings, Threat};
use super::shape::Shape;

/// What one square offers.
#[derive(Clone, Copy, Default)]
struct Prospect {
    patterns: [Pattern; 4],
    shapes: [Shape; 4],
    rating: Rating,
    in_fours: bool,
}

/// The ratings of all the empty squares, summed.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub(super) on_turn: i32,
    pub(super) waiting: i32,
    threats: [i32; Threat::COUNT],
}

impl Totals {
    #[inline]
    fn replace(&mut self, old: Rating, new: Rating) {
        self.on_turn += i32::from(new.on_turn - old.on_turn);
        self.waiting += i32::from(new.waiting - old.waiting);
        self.threats[old.threat as usize] -= 1;
        self.threats[new.threat as usize] += 1;
    }
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    totals: Totals,
    fours: usize,
    log: usize,
}

/// What every square offers one seat.
pub(super) struct Prospects {
    ratings: Ratings,
    squares: Vec<Prospect>,
    totals: Totals,
    /// The squares that make a four or better, and some that no longer do.
    fours: Vec<Cell>,
    log: Vec<(Cell, Prospect)>,
}

impl Prospects {
    pub(super) fn new(area: usize) -> Prospects {
        Prospects {
            ratings: Ratings::new(),
            squares: vec![Prospect::default(); area],
            totals: Totals::default(),
            fours: Vec::new(),
            log: Vec::new(),
        }
    }

    pub(super) fn rating(&self, cell: Cell) -> Rating {
        self.squares[cell.index()].rating
    }

    pub(super) fn shape(&self, cell: Cell, axis: usize) -> Shape {
        self.squares[cell.index()].shapes[axis]
    }

    pub(super) fn totals(&self) -> &Totals {
        &self.totals
    }

    /// How many squares would make just this threat.
    pub(super) fn count(&self, threat: Threat) -> i32 {
        self.totals.threats[threat as usize]
    }

    /// Whether some square would make this threat or a stronger one.
    pub(super) fn has(&self, least: Threat) -> bool {
        let counts = &self.totals.threats[least as usize..];
        counts.iter().sum::<i32>() > 0
    }

    /// The squares that make `least` or more, which must be some kind of four.
    /// The latest to arise comes first.
    pub(super) fn fours(&self, least: Threat) -> impl Iterator<Item = Cell> {
        let listed = self.fours.iter().rev().copied();
        listed.filter(move |&cell| self.rating(cell).threat >= least)
    }

    /// Adds `digit` to a pattern of `cell`, and rates the square again. Returns
    /// the new shape if that has changed.
    #[inline]
    pub(super) fn add(
        &mut self,
        (cell, axis): (Cell, usize),
        digit: Pattern,
        shape_of: impl FnOnce(Pattern) -> Shape,
    ) -> Option<Shape> {
        let square = &mut self.squares[cell.index()];
        self.log.push((cell, *square));
        square.patterns[axis] += digit;
        let shape = shape_of(square.patterns[axis]);
        if shape == square.shapes[axis] {
            return None;
        }
        square.shapes[axis] = shape;
        let rating = self.ratings.of(square.shapes);
        self.totals.replace(square.rating, rating);
        square.rating = rating;
        if shape >= Shape::Four && !square.in_fours {
            square.in_fours = true;
            self.fours.push(cell);
        }
        Some(shape)
    }

    /// A square that holds a mark offers nothing.
    pub(super) fn fill(&mut self, cell: Cell) {
        let square = &mut self.squares[cell.index()];
        self.log.push((cell, *square));
        self.totals.replace(square.rating, Rating::default());
        square.rating = Rating::default();
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            totals: self.totals,
            fours: self.fours.len(),
            log: self.log.len(),
        }
    }

    pub(super) fn go_back(&mut self, checkpoint: &Checkpoint) {
        // One move changes a square once, so the order does not matter.
        for &(cell, square) in &self.log[checkpoint.log..] {
            self.squares[cell.index()] = square;
        }
        self.log.truncate(checkpoint.log);
        self.fours.truncate(checkpoint.fours);
        self.totals = checkpoint.totals;
    }

    /// Frees the log, for changes that will never be taken back.
    pub(super) fn forget(&mut self) {
        self.log.clear();
    }

    /// Drops the stale squares from the list. No checkpoint may be held.
    pub(super) fn tidy(&mut self) {
        self.fours.retain(|cell| {
            let square = &mut self.squares[cell.index()];
            square.in_fours = square.rating.threat >= Threat::Four;
            square.in_fours
        });
    }
}
