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
/// It translates coordinates and copies nothing, so it costs the same on every size of board.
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
        let (width, height) = (self.size.width(), self.size.height());
        match self.direction {
            Direction::Across => height,
            Direction::Down => width,
            Direction::DownLeft | Direction::DownRight => width + height - 1,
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
        self.size.contains(place).then_some(place)
    }

    /// Every column, whole: the board's rows, columns or diagonals.
    pub fn columns(self) -> impl Iterator<Item = Line> {
        (0..self.width()).map(move |column| self.read_column(column, 0..self.size.longer_side()))
    }

    /// The part of a column within `reach` squares of `place`; nothing, off the board.
    pub fn column_around(self, place: Place, reach: usize) -> Line {
        // `let ... else` takes the value out of a `Some`, or else leaves the method.
        let Some(seen) = self.locate(place) else {
            return Line::new(self, 0, 0, 0);
        };
        let reach = reach.min(self.size.longer_side());
        let top = seen.row.saturating_sub(reach);
        self.read_column(seen.column, top..seen.row + reach + 1)
    }

    pub(crate) fn direction(self) -> Direction {
        self.direction
    }

    /// The square that is seen just above `place`, if there is one.
    pub(crate) fn above(self, place: Place) -> Option<Place> {
        let seen = self.locate(place)?;
        // `checked_sub` gives `None` in place of going below 0.
        self.place_at(seen.column, seen.row.checked_sub(1)?)
    }

    /// The square that is seen just below `place`, if there is one.
    pub(crate) fn below(self, place: Place) -> Option<Place> {
        let seen = self.locate(place)?;
        self.place_at(seen.column, seen.row + 1)
    }

    /// The line that is seen going down one column, from `first` to `last`.
    pub(crate) fn line_between(self, first: Place, last: Place) -> Option<Line> {
        let top = self.locate(first)?;
        let length = self.locate(last)?.row - top.row + 1;
        Some(Line::new(self, top.column, top.row, length))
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
        let (column, row) = match self.direction {
            Direction::Across => (place.y, place.x),
            Direction::Down => (place.x, place.y),
            Direction::DownLeft => offset(place),
            Direction::DownRight => offset(self.mirror(place)?),
        };
        Some(Seen { column, row })
    }

    /// Swaps left and right. Done twice, it gives the same place back.
    fn mirror(self, place: Place) -> Option<Place> {
        let x = self.size.far_corner().x.checked_sub(place.x)?;
        Some(Place::new(x, place.y))
    }
}

/// Shifts row 0 by nothing, row 1 by one step, row 2 by two, and so on.
fn offset(place: Place) -> (usize, usize) {
    (place.x + place.y, place.y)
}

/// Shifts a row back. `None` in the gap that the shift left at its start.
fn undo_offset(column: usize, row: usize) -> Option<Place> {
    Some(Place::new(column.checked_sub(row)?, row))
}
