use std::fmt;

use square::Place;

use crate::{Direction, View};

/// A straight run of squares: a piece of one column of a [`View`].
///
/// It stores where it starts and how long it is, and works out its places
/// only as they are read. A reader that stops early pays for no more.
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
        rows.filter_map(move |row| self.view.place_at(self.column, row))
    }

    /// Slides a window of `length` squares along it. A line shorter than the
    /// window gives nothing, which is how short diagonals drop out.
    pub fn windows(self, length: usize) -> impl Iterator<Item = Line> {
        let count = (self.length + 1).saturating_sub(length);
        (self.top..self.top + count).map(move |top| Line::new(self.view, self.column, top, length))
    }
}

impl fmt::Display for Line {
    /// The names of its places: `a1 b2 c3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.places().map(|place| place.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}
