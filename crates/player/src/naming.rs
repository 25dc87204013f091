use board::Size;
use square::Place;

/// What the squares are called on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Naming {
    /// `5`
    Numbers,
    /// `b2`
    Coordinates,
}

impl Naming {
    /// What a player types for `place`: `5`, or `b2`.
    pub fn of(self, place: Place, size: Size) -> String {
        match self {
            Naming::Numbers => size.number_of(place).to_string(),
            Naming::Coordinates => place.to_string(),
        }
    }

    /// `b2 (5)`, or just `b2`.
    pub fn in_full(self, place: Place, size: Size) -> String {
        match self {
            Naming::Numbers => format!("{place} ({})", size.number_of(place)),
            Naming::Coordinates => place.to_string(),
        }
    }
}
