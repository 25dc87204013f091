use std::fmt;
use std::str::FromStr;

use square::Place;

use crate::RulesError;

/// The width and height of a board. The fields are private and [`Size::new`] checks
/// them, so every `Size` is within the limits, and no other code has to check again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The most squares along one side.
    pub const MAX_SIDE: usize = 256;

    /// Checks that each side is from 1 to 256, and that there is room to play.
    pub fn new(width: usize, height: usize) -> Result<Size, RulesError> {
        let sides = 1..=Size::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(RulesError::SideOutOfRange);
        }
        if width * height == 1 {
            return Err(RulesError::OneSquare);
        }
        Ok(Size { width, height })
    }

    /// The number of columns.
    // A `Size` is small and `Copy`, so its methods take `self` and not `&self`.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of squares.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether a board of this size has a square at `place`.
    pub fn contains(self, place: Place) -> bool {
        place.x < self.width && place.y < self.height
    }

    /// Every place, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        // `move` gives the closure its own copy of `self`, because it runs later: each
        // time that a `for` loop asks the iterator for a place.
        (0..self.area()).map(move |index| self.place_at_index(index))
    }

    /// The middle square; of two or four, the one toward the bottom right.
    pub fn centre(self) -> Place {
        Place::new(self.width / 2, self.height / 2)
    }

    /// The bottom right square.
    pub fn far_corner(self) -> Place {
        Place::new(self.width - 1, self.height - 1)
    }

    /// A square's number, counted from 1 in reading order.
    pub fn number_of(self, place: Place) -> usize {
        place.y * self.width + place.x + 1
    }

    /// The square with this number, if there is one.
    pub fn place_numbered(self, number: usize) -> Option<Place> {
        if number == 0 || number > self.area() {
            return None;
        }
        Some(self.place_at_index(number - 1))
    }

    /// The square that comes after `index` others in reading order.
    fn place_at_index(self, index: usize) -> Place {
        Place::new(index % self.width, index / self.width)
    }

    pub(crate) fn shorter_side(self) -> usize {
        self.width.min(self.height)
    }

    pub(crate) fn longer_side(self) -> usize {
        self.width.max(self.height)
    }
}

impl Default for Size {
    /// 3x3.
    fn default() -> Size {
        let (width, height) = (3, 3);
        Size { width, height }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = RulesError;

    /// Reads `7x6`, or `4` for 4x4.
    fn from_str(text: &str) -> Result<Size, RulesError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let width = whole_number(width).ok_or(RulesError::MalformedSize)?;
        let height = whole_number(height).ok_or(RulesError::MalformedSize)?;
        Size::new(width, height)
    }
}

/// The number that `text` spells in digits, if it does.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let digits = text.trim();
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    // A number too large to count is still a number. It becomes the largest, so
    // that the error names the limit instead of blaming the spelling.
    Some(digits.parse().unwrap_or(usize::MAX))
}
