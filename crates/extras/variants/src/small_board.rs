//! In this file, a `spot` is a place on a plain 3x3: where a square lies in its small
//! board, or where a small board lies in the big one.

use std::fmt;
use std::sync::LazyLock;

use board::{Rules, Size};
use square::{Mark, Place};

/// The side of a small board in squares, and of the big one in small boards.
pub(crate) const SIDE: usize = 3;

/// One of the nine small boards of Ultimate.
///
/// ```
/// use variants::SmallBoard;
///
/// let f4 = "f4".parse()?;
/// assert_eq!(SmallBoard::holding(f4), SmallBoard::numbered(5));
/// assert_eq!(SmallBoard::sent_to_by(f4).to_string(), "top right");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallBoard {
    spot: Place,
}

/// How the play on a small board stands. One that is not open is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SmallBoardState {
    /// It has a free square, and no line.
    Open,
    /// This mark has a line in it.
    Won(Mark),
    /// It is full, with no line, and counts for nobody.
    Drawn,
}

impl SmallBoard {
    /// All nine, in reading order.
    pub fn all() -> impl Iterator<Item = SmallBoard> {
        Size::default().places().map(|spot| SmallBoard { spot })
    }

    /// The one with this number, from 1 to 9 in reading order.
    pub fn numbered(number: usize) -> Option<SmallBoard> {
        SmallBoard::all().find(|small| small.number() == number)
    }

    /// The one that `place` lies in; `None` if that is off the 9x9.
    pub fn holding(place: Place) -> Option<SmallBoard> {
        let spot = Place::new(place.x / SIDE, place.y / SIDE);
        if Size::default().contains(spot) {
            Some(SmallBoard { spot })
        } else {
            None
        }
    }

    /// The one that a move at `place` sends the rival to. It may be closed.
    pub fn sent_to_by(place: Place) -> SmallBoard {
        let spot = Place::new(place.x % SIDE, place.y % SIDE);
        SmallBoard { spot }
    }

    pub(crate) fn at(spot: Place) -> SmallBoard {
        SmallBoard { spot }
    }

    /// Its number, from 1 to 9 in reading order.
    pub fn number(self) -> usize {
        self.spot.y * SIDE + self.spot.x + 1
    }

    /// Its nine places on the 9x9, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let spots = Size::default().places();
        spots.map(move |spot| self.place_at(spot))
    }

    pub(crate) fn place_at(self, spot: Place) -> Place {
        Place::new(self.spot.x * SIDE + spot.x, self.spot.y * SIDE + spot.y)
    }
}

impl fmt::Display for SmallBoard {
    /// Where it lies: `top left`, `centre`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            ["top left", "top middle", "top right"],
            ["middle left", "centre", "middle right"],
            ["bottom left", "bottom middle", "bottom right"],
        ];
        f.pad(names[self.spot.y][self.spot.x])
    }
}

/// A small board and the big one are both a plain 3x3, so both take their lines from
/// the views of one.
pub(crate) static LINES: LazyLock<Vec<Vec<Place>>> = LazyLock::new(|| {
    let lines = Rules::default().lines();
    lines.map(|line| line.places().collect()).collect()
});

/// Whether three of the spots that are held make a line.
pub(crate) fn has_line(is_held: impl Fn(Place) -> bool) -> bool {
    let is_complete = |line: &Vec<Place>| line.iter().all(|&spot| is_held(spot));
    LINES.iter().any(is_complete)
}
