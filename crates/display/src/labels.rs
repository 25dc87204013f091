use std::collections::BTreeMap;

use board::Size;
use square::Place;
use unicode_width::UnicodeWidthStr;

/// Up to here, a number in each square is quicker than a letter and a number.
const MAX_NUMBERED: usize = 16;

/// How the squares are named on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Labels {
    /// Numbers up to 16 squares, and coordinates beyond.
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
    /// Whether the empty squares of a board of `size` show their numbers.
    pub fn are_numbers(&self, size: Size) -> bool {
        *self == Labels::Numbers || (*self == Labels::Auto && size.area() <= MAX_NUMBERED)
    }

    /// Whether letters and numbers run along the edges of a board of `size`.
    pub fn are_coordinates(&self, size: Size) -> bool {
        !self.are_numbers(size) && *self != Labels::None
    }

    /// The width of the widest text in any empty square.
    pub fn width(&self, size: Size) -> usize {
        let mut widest = self.text(size.far_corner(), size).width(); // The longest number.
        if let Labels::Notes(notes) = self {
            for note in notes.values() {
                widest = widest.max(note.width());
            }
        }
        widest
    }

    /// What stands in the empty square at `place`.
    pub(crate) fn text(&self, place: Place, size: Size) -> String {
        if let Labels::Notes(notes) = self
            && let Some(note) = notes.get(&place)
        {
            note.clone()
        } else if self.are_numbers(size) {
            size.number_of(place).to_string()
        } else if *self == Labels::None {
            String::new()
        } else {
            ".".to_owned()
        }
    }
}
