use crate::rules::RulesError;
use crate::square::Place;

/// The width and height of a board.
///
/// The fields are private and `parse` checks them, so no other code has to.
#[derive(Clone, Copy)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// With nine a side, no square's number has more than two digits.
    pub const MAX_SIDE: usize = 9;

    /// Reads `7x6`, or `4` for 4x4.
    pub fn parse(text: &str) -> Result<Size, RulesError> {
        let (width, height) = text.split_once('x').unwrap_or((text, text));
        Ok(Size {
            width: parse_side(width)?,
            height: parse_side(height)?,
        })
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    /// Every place, in reading order.
    pub fn places(self) -> Vec<Place> {
        let mut places = Vec::new();
        for y in 0..self.height {
            for x in 0..self.width {
                places.push((x, y));
            }
        }
        places
    }
}

fn parse_side(text: &str) -> Result<usize, RulesError> {
    match text.parse() {
        Ok(side) if (1..=Size::MAX_SIDE).contains(&side) => Ok(side),
        _ => Err(RulesError::BadSize),
    }
}
