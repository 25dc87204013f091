//! The diagonal trick. Shift each row one step further than the row above, and
//! the diagonals stand upright:
//!
//! ```text
//! 1 2 3        1 2 3
//! 4 5 6   ->   . 4 5 6          the third column is 3 5 7
//! 7 8 9        . . 7 8 9
//! ```

use square::Place;

/// A straight run of squares.
pub type Line = Vec<Place>;

/// The places of a board, laid out in rows that can be moved about.
pub struct View {
    /// `None` is a gap that was left by offsetting.
    rows: Vec<Vec<Option<Place>>>,
}

impl View {
    pub fn new(width: usize, height: usize) -> View {
        let mut rows = Vec::new();
        for y in 0..height {
            let mut row = Vec::new();
            for x in 0..width {
                row.push(Some((x, y)));
            }
            rows.push(row);
        }
        View { rows }
    }

    /// Shifts row 0 by nothing, row 1 by one step, row 2 by two, and so on.
    pub fn offset(mut self) -> View {
        for (y, row) in self.rows.iter_mut().enumerate() {
            for _ in 0..y {
                row.insert(0, None);
            }
        }
        self
    }

    /// Swaps left and right.
    pub fn mirror(mut self) -> View {
        for row in &mut self.rows {
            row.reverse();
        }
        self
    }

    /// Reads across each row, and leaves out the gaps.
    pub fn rows(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for row in &self.rows {
            // `flatten` keeps what is inside each `Some`, and drops each `None`.
            lines.push(row.iter().flatten().copied().collect());
        }
        lines
    }

    /// Reads down each column, and leaves out the gaps.
    pub fn columns(&self) -> Vec<Line> {
        let mut columns: Vec<Line> = Vec::new();
        for row in &self.rows {
            for (x, seen) in row.iter().enumerate() {
                if x == columns.len() {
                    columns.push(Vec::new()); // No row has reached this far before.
                }
                if let Some(place) = seen {
                    columns[x].push(*place);
                }
            }
        }
        columns
    }
}
