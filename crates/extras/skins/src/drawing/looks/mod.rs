//! What a TOML skin adds to its drawing: colour, art, and a line about itself.

mod art;
mod file;
mod source;
mod style;

pub use art::Art;
pub(crate) use file::{is_toml, read_toml};
pub use style::Style;

use crate::drawing::Drawing;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Looks {
    about: Option<String>,
    author: Option<String>,
    pub(crate) style: Style,
    win: Option<Style>,
    last: Option<Style>,
    squares: Vec<Style>,
    empty: Vec<Art>,
    /// Three rows of three: the corners, the sides and the middle.
    edges: Vec<Art>,
    stays_tight: bool,
    marks: Vec<Look>,
}

/// How a skin shows the marks of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    marker: Option<String>,
    /// What the seat is called, such as `Red`, if it has no name of its own.
    pub name: Option<String>,
    /// What is drawn in place of the marker.
    pub art: Option<Art>,
    /// What it is painted in, in place of the seat's own colour.
    pub style: Option<Style>,
}

/// Which of `choices` falls to a square, when they take turns as on a chessboard.
fn in_turn<T>(choices: &[T], x: usize, y: usize) -> Option<&T> {
    choices.get((x + y).checked_rem(choices.len())?)
}

impl Looks {
    /// The style of the slot in column `x` and row `y`.
    pub(crate) fn square(&self, x: usize, y: usize) -> Style {
        in_turn(&self.squares, x, y).map_or(self.style, |square| square.over(self.style))
    }
}

impl Drawing {
    /// What the skin says of itself.
    pub fn about(&self) -> Option<&str> {
        self.looks.about.as_deref()
    }

    /// Who drew it.
    pub fn author(&self) -> Option<&str> {
        self.looks.author.as_deref()
    }

    /// What the marks of the winning line are painted in, over their own style.
    pub fn win_style(&self) -> Option<Style> {
        self.looks.win
    }

    /// What the last move is painted in, over its own style.
    pub fn last_style(&self) -> Option<Style> {
        self.looks.last
    }

    /// Whether its slots may be widened to make room for brackets.
    pub fn widens_for_brackets(&self) -> bool {
        !self.looks.stays_tight
    }

    /// The look of each seat, given their markers in order. A seat gets the
    /// entry that names its marker, or else the next that names none.
    pub fn looks_for(&self, markers: &[&str]) -> Vec<Look> {
        let marks = &self.looks.marks;
        let mut unnamed = marks.iter().filter(|look| look.marker.is_none());
        let look = |marker: &&str| {
            let named = marks.iter().find(|it| it.marker.as_deref() == Some(marker));
            named
                .or_else(|| unnamed.next())
                .cloned()
                .unwrap_or_default()
        };
        markers.iter().map(look).collect()
    }

    /// What an empty square shows, in column `x` of `columns` and row `y` of `rows`.
    pub fn empty_art(&self, x: usize, y: usize, columns: usize, rows: usize) -> Option<&Art> {
        let third = |at: usize, count: usize| match (at == 0, at + 1 == count) {
            (true, false) => 0,
            (false, true) => 2,
            _ => 1,
        };
        let looks = &self.looks;
        match (third(x, columns), third(y, rows)) {
            (1, 1) if !looks.empty.is_empty() => in_turn(&looks.empty, x, y),
            (across, down) => looks
                .edges
                .get(down * 3 + across)
                .or(in_turn(&looks.empty, x, y)),
        }
    }
}
