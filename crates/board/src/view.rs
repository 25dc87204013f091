//! The diagonal trick.
//!
//! Shift each row one step further than the row above, and the diagonals
//! stand upright, so the code that reads columns reads them too:
//!
//! ```text
//! a1 b1 c1        a1 b1 c1
//! a2 b2 c2   ->      a2 b2 c2          the third column is c1 b2 a3
//! a3 b3 c3              a3 b3 c3
//! ```
//!
//! Mirror the rows first, and the same shift gives the other diagonals. And
//! swap rows with columns, and the rows stand upright too:
//!
//! ```text
//! a1 b1 c1        a1 a2 a3
//! a2 b2 c2   ->   b1 b2 b3             the first column is a1 b1 c1
//! a3 b3 c3        c1 c2 c3
//! ```
//!
//! In this file, `x` and `y` are on the board, and `column` and `row` are in a view.

use std::ops::Range;

use square::Place;

use crate::{Line, Size};

/// The four ways that a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row: `-`.
    Across,
    /// Down a column: `|`.
    Down,
    /// Down and to the left: `/`.
    DownLeft,
    /// Down and to the right: `\`.
    DownRight,
}

impl Direction {
    /// All four, rows first.
    pub const ALL: [Direction; 4] = [
        Direction::Across,
        Direction::Down,
        Direction::DownLeft,
        Direction::DownRight,
    ];
}

/// The board, seen so that the lines of one [`Direction`] are its columns.
///
/// A view translates coordinates and copies nothing, so it costs the same on
/// every size of board.
///
/// ```
/// use board::{Direction, Size, View};
///
/// let view = View::new(Size::default(), Direction::DownLeft);
/// let diagonals: Vec<String> = view.columns().map(|line| line.to_string()).collect();
/// assert_eq!(diagonals, ["a1", "b1 a2", "c1 b2 a3", "c2 b3", "c3"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    size: Size,
    direction: Direction,
}

/// Where a square is seen in a view. It is a type of its own, so that it cannot
/// be mistaken for a `Place` on the board.
struct Seen {
    column: usize,
    row: usize,
}

impl View {
    /// The view of a board of `size` in which lines of `direction` stand upright.
    pub fn new(size: Size, direction: Direction) -> View {
        View { size, direction }
    }

    /// The number of columns. Offsetting the rows makes a view wider.
    pub fn width(self) -> usize {
        match self.direction {
            Direction::Across => self.size.height(),
            Direction::Down => self.size.width(),
            Direction::DownLeft | Direction::DownRight => {
                self.size.width() + self.size.height() - 1
            }
        }
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        match self.direction {
            Direction::Across => self.size.width(),
            Direction::Down | Direction::DownLeft | Direction::DownRight => self.size.height(),
        }
    }

    /// The place seen at this column and row, or `None` in the gaps that
    /// offsetting leaves at the ends of the rows.
    pub fn place_at(self, column: usize, row: usize) -> Option<Place> {
        // Each `?` returns `None` for a gap at the start of a row.
        let place = match self.direction {
            Direction::Across => Place::new(row, column),
            Direction::Down => Place::new(column, row),
            Direction::DownLeft => undo_offset(column, row)?,
            Direction::DownRight => self.mirror(undo_offset(column, row)?)?,
        };
        if self.size.contains(place) {
            Some(place)
        } else {
            None
        }
    }

    /// Every column, whole: the board's rows, columns or diagonals.
    pub fn columns(self) -> impl Iterator<Item = Line> {
        (0..self.width()).map(move |column| self.read_column(column, 0..self.height()))
    }

    /// The part of a column within `reach` squares of `place`. It is empty
    /// if `place` is off the board.
    pub fn column_around(self, place: Place, reach: usize) -> Line {
        // `let ... else` takes the value out of a `Some`, or else leaves the method.
        let Some(seen) = self.locate(place) else {
            return Line::new(self, 0, 0, 0);
        };
        let reach = reach.min(self.height());
        // `saturating_sub` stops at 0, the top row, where `-` would panic.
        let top = seen.row.saturating_sub(reach);
        let bottom = seen.row + reach;
        self.read_column(seen.column, top..bottom + 1)
    }

    pub(crate) fn direction(self) -> Direction {
        self.direction
    }

    /// The square that is seen just above `place`, if there is one.
    pub(crate) fn above(self, place: Place) -> Option<Place> {
        let seen = self.locate(place)?;
        if seen.row == 0 {
            return None;
        }
        self.place_at(seen.column, seen.row - 1)
    }

    /// The square that is seen just below `place`, if there is one.
    pub(crate) fn below(self, place: Place) -> Option<Place> {
        let seen = self.locate(place)?;
        self.place_at(seen.column, seen.row + 1)
    }

    /// The line of `length` squares that is seen going down from `first`.
    pub(crate) fn line_from(self, first: Place, length: usize) -> Option<Line> {
        let seen = self.locate(first)?;
        Some(Line::new(self, seen.column, seen.row, length))
    }

    /// The one column reader: it goes down these `rows`, and leaves out the gaps.
    fn read_column(self, column: usize, rows: Range<usize>) -> Line {
        // Gaps come only at the two ends, so the squares between them touch.
        let mut top = rows.start;
        while top < rows.end && self.place_at(column, top).is_none() {
            top += 1;
        }
        let mut end = top;
        while end < rows.end && self.place_at(column, end).is_some() {
            end += 1;
        }
        Line::new(self, column, top, end - top)
    }

    /// Where a place of the board is seen: the reverse of `place_at`.
    fn locate(self, place: Place) -> Option<Seen> {
        if !self.size.contains(place) {
            return None;
        }
        let seen = match self.direction {
            Direction::Across => Seen {
                column: place.y,
                row: place.x,
            },
            Direction::Down => Seen {
                column: place.x,
                row: place.y,
            },
            Direction::DownLeft => offset(place),
            Direction::DownRight => offset(self.mirror(place)?),
        };
        Some(seen)
    }

    /// Swaps left and right. Done twice, it gives the same place back.
    fn mirror(self, place: Place) -> Option<Place> {
        let last_x = self.size.width() - 1;
        if place.x > last_x {
            return None;
        }
        Some(Place::new(last_x - place.x, place.y))
    }
}

/// Shifts row 0 by nothing, row 1 by one step, row 2 by two, and so on.
fn offset(place: Place) -> Seen {
    Seen {
        column: place.x + place.y,
        row: place.y,
    }
}

/// Shifts a row back. `None` in the gap that the shift left at its start.
fn undo_offset(column: usize, row: usize) -> Option<Place> {
    if column < row {
        return None;
    }
    Some(Place::new(column - row, row))
}
