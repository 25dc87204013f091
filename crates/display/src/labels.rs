use std::collections::BTreeMap;

use board::Size;
use square::Place;
use unicode_width::UnicodeWidthStr;

/// Up to here, a number in each square is quicker than a letter and a number.
const MOST_NUMBERED: usize = 16;

/// How the squares are named on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Labels {
    /// Numbers on small boards, coordinates on the rest.
    Auto,
    /// Each empty square shows its number.
    Numbers,
    /// Letters and numbers run along the edges, and empty squares are dots.
    Coordinates,
    /// Coordinates, with a word in place of some dots.
    Notes(BTreeMap<Place, String>),
    /// Nothing but the marks.
    None,
}

impl Labels {
    /// What this comes to on a board of `size`: anything but `Auto`.
    pub(crate) fn on(&self, size: Size) -> &Labels {
        match self {
            Labels::Auto if size.area() <= MOST_NUMBERED => &Labels::Numbers,
            Labels::Auto => &Labels::Coordinates,
            chosen => chosen,
        }
    }

    /// What stands in the empty square at `place`.
    pub(crate) fn text(&self, place: Place, size: Size) -> String {
        match self {
            Labels::Numbers => size.number_of(place).to_string(),
            Labels::None => String::new(),
            _ => self.note(place).unwrap_or(".").to_owned(),
        }
    }

    /// The width of the widest of those. The far corner has the longest number.
    pub(crate) fn width(&self, size: Size) -> usize {
        match self {
            Labels::Notes(notes) => notes.values().map(|note| note.width()).fold(1, usize::max),
            _ => self.text(size.far_corner(), size).width(),
        }
    }

    pub(crate) fn note(&self, place: Place) -> Option<&str> {
        match self {
            Labels::Notes(notes) => Some(notes.get(&place)?),
            _ => None,
        }
    }
}
