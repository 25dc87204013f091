use std::collections::BTreeSet;
use std::fmt;

use square::{Mark, Place};

use crate::line::list_names;

/// How the play on a board has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Somebody has won.
    Won(Win),
    /// Nobody has, and no move is left.
    Drawn,
}

/// Who won, and by which squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    mark: Mark,
    /// A `BTreeSet` is sorted, and holds a square that two lines share only once.
    places: BTreeSet<Place>,
}

impl Win {
    /// A win for `mark`. The picture will pick out `places`.
    pub fn new(mark: Mark, places: BTreeSet<Place>) -> Win {
        Win { mark, places }
    }

    /// The winner's mark.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// The squares that decided it, in reading order.
    pub fn places(&self) -> &BTreeSet<Place> {
        &self.places
    }
}

impl fmt::Display for Win {
    /// The names of its places: `a1 b2 c3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", list_names(self.places.iter().copied()))
    }
}
