use std::fmt;
use std::str::FromStr;

use square::Place;

use crate::RulesError;

/// The width and height of a board. If you hold one, it is within the limits.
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
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Place::new(x, y)))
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
        let index = number.checked_sub(1)?;
        let place = Place::new(index % self.width, index / self.width);
        self.contains(place).then_some(place)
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
        Size {
            width: 3,
            height: 3,
        }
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
        let side = |text| whole_number(text).ok_or(RulesError::MalformedSize);
        Size::new(side(width)?, side(height)?)
    }
}

/// A number too large to count is still a number: it becomes the largest, so
/// that the error names the limit instead of blaming the spelling.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}
