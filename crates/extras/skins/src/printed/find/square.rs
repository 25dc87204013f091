use crate::printed::sign::Sign;

/// What a program printed in one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Square {
    Blank,
    /// Nothing but the underscores that are also the rule below it: `|___|`.
    Floor,
    Sign(Sign),
    /// A number in a corner, which leaves room for a mark on another line.
    CornerNumber,
}

impl Square {
    pub(super) fn sign(&self) -> Option<&Sign> {
        match self {
            Square::Sign(sign) => Some(sign),
            _ => None,
        }
    }

    pub(super) fn looks_like(&self, other: &Square) -> bool {
        match (self, other) {
            (Square::Sign(one), Square::Sign(other)) => one.text == other.text,
            _ => self == other,
        }
    }
}

/// The signs of `squares`, if each has one.
pub(super) fn all_signs<'a>(
    squares: impl IntoIterator<Item = &'a Square>,
) -> Option<Vec<&'a Sign>> {
    squares.into_iter().map(Square::sign).collect()
}
