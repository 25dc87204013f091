use std::collections::BTreeSet;
use std::fmt;

use square::{Mark, Place};

use crate::Line;

/// How the play on a board has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Somebody completed a line.
    Won(Win),
    /// The board is full, and nobody did.
    Drawn,
}

/// Who won, and with which squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    mark: Mark,
    lines: Vec<Line>,
}

impl Win {
    pub(crate) fn new(mark: Mark, lines: Vec<Line>) -> Win {
        Win { mark, lines }
    }

    /// The winner's mark.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// Every square of every line that the last move completed, in reading order.
    pub fn places(&self) -> BTreeSet<Place> {
        self.lines.iter().flat_map(|line| line.places()).collect()
    }
}

impl fmt::Display for Win {
    /// The names of its places: `a1 b2 c3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.places().iter().map(Place::to_string).collect();
        f.write_str(&names.join(" "))
    }
}
