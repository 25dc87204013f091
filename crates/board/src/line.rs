use std::fmt;

use square::Place;

use crate::{Direction, View};

/// A straight run of squares: a piece of one column of a [`View`]. It works out its
/// places only as they are read, so a reader that stops early pays for no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    view: View,
    column: usize,
    top: usize,
    length: usize,
}

impl Line {
    pub(crate) fn new(view: View, column: usize, top: usize, length: usize) -> Line {
        Line {
            view,
            column,
            top,
            length,
        }
    }

    /// The way it runs.
    pub fn direction(self) -> Direction {
        self.view.direction()
    }

    /// How many squares it has.
    pub fn length(self) -> usize {
        self.length
    }

    /// Its places, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let rows = self.top..self.top + self.length;
        // `filter_map` keeps what is inside each `Some`, which here is every row.
        rows.filter_map(move |row| self.view.place_at(self.column, row))
    }

    /// Every shorter line of `length` squares within this one: `a1 b1 c1 d1`
    /// holds `a1 b1 c1` and `b1 c1 d1`.
    pub fn windows(self, length: usize) -> impl Iterator<Item = Line> {
        // A short diagonal in a corner has none.
        let count = (self.length + 1).saturating_sub(length);
        let tops = self.top..self.top + count;
        tops.map(move |top| Line::new(self.view, self.column, top, length))
    }
}

impl fmt::Display for Line {
    /// The names of its places: `a1 b2 c3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", list_names(self.places()))
    }
}

/// The names of `places`, with spaces between them.
pub(crate) fn list_names(places: impl Iterator<Item = Place>) -> String {
    let names: Vec<String> = places.map(|place| place.to_string()).collect();
    names.join(" ")
}
