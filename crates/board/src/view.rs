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
//! Mirror the rows first, and the same shift gives the other diagonals.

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
            _ => self.size.height(),
        }
    }

    /// The place seen at this column and row, or `None` in the gaps that
    /// offsetting leaves at the ends of the rows.
    pub fn place_at(self, column: usize, row: usize) -> Option<Place> {
        let seen = Place::new(column, row);
        let place = match self.direction {
            Direction::Across => turn(seen),
            Direction::Down => seen,
            Direction::DownLeft => undo_offset(seen)?,
            Direction::DownRight => self.mirror(undo_offset(seen)?)?,
        };
        self.size.contains(place).then_some(place)
    }

    /// Every column, whole: the board's rows, columns or diagonals.
    pub fn columns(self) -> impl Iterator<Item = Line> {
        (0..self.width()).map(move |column| self.read_column(column, 0, self.height()))
    }

    /// The part of a column within `reach` squares of `place`. It is empty
    /// if `place` is off the board.
    pub fn column_around(self, place: Place, reach: usize) -> Line {
        let Some(seen) = self.locate(place) else {
            return self.read_column(0, 0, 0);
        };
        let reach = reach.min(self.height());
        self.read_column(seen.x, seen.y.saturating_sub(reach), seen.y + reach + 1)
    }

    pub(crate) fn direction(self) -> Direction {
        self.direction
    }

    /// The one column reader: it goes down from row `top` to just above row
    /// `bottom`, and leaves out the gaps.
    fn read_column(self, column: usize, top: usize, bottom: usize) -> Line {
        let has_square = |row: &usize| self.place_at(column, *row).is_some();
        let first = (top..bottom).find(has_square).unwrap_or(bottom);
        let length = (first..bottom).take_while(has_square).count();
        Line::new(self, column, first, length)
    }

    /// Where a place of the board is seen: the reverse of `place_at`.
    fn locate(self, place: Place) -> Option<Place> {
        if !self.size.contains(place) {
            return None;
        }
        Some(match self.direction {
            Direction::Across => turn(place),
            Direction::Down => place,
            Direction::DownLeft => offset(place),
            Direction::DownRight => offset(self.mirror(place)?),
        })
    }

    /// Swaps left and right. Like `turn`, it undoes itself.
    fn mirror(self, place: Place) -> Option<Place> {
        let x = (self.size.width() - 1).checked_sub(place.x)?;
        Some(Place::new(x, place.y))
    }
}

/// Swaps rows and columns.
fn turn(place: Place) -> Place {
    Place::new(place.y, place.x)
}

/// Shifts row 0 by nothing, row 1 by one step, row 2 by two, and so on.
fn offset(place: Place) -> Place {
    Place::new(place.x + place.y, place.y)
}

fn undo_offset(seen: Place) -> Option<Place> {
    Some(Place::new(seen.x.checked_sub(seen.y)?, seen.y))
}
