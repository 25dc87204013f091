use std::fmt;
use std::str::FromStr;

use board::Size;
use square::Place;

/// Where row 1 is, in the names that a person reads and types. A [`Place`] itself always
/// counts from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowsFrom {
    /// As in a spreadsheet.
    #[default]
    Top,
    /// As in chess, and in books on five in a row.
    Bottom,
}

/// The text is neither `top` nor `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give top or bottom")]
pub struct UnknownSide;

impl RowsFrom {
    /// The place whose own name is what `place` is called on a board of `size`. That works
    /// both ways, from a name to its square too. A place below the last row stays as it is.
    pub fn renamed(self, place: Place, size: Size) -> Place {
        match (self, size.far_corner().y.checked_sub(place.y)) {
            (RowsFrom::Bottom, Some(y)) => Place::new(place.x, y),
            _ => place,
        }
    }
}

impl fmt::Display for RowsFrom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            RowsFrom::Top => "top",
            RowsFrom::Bottom => "bottom",
        })
    }
}

impl FromStr for RowsFrom {
    type Err = UnknownSide;

    fn from_str(text: &str) -> Result<RowsFrom, UnknownSide> {
        match text.trim().to_lowercase().as_str() {
            "top" => Ok(RowsFrom::Top),
            "bottom" => Ok(RowsFrom::Bottom),
            _ => Err(UnknownSide),
        }
    }
}
