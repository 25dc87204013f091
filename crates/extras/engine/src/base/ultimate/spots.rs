//! A plain 3x3 as bits. It serves for the squares of a small board, and for the
//! small boards of the big one.

use std::ops::{BitAnd, BitOr, Not};
use std::sync::LazyLock;

use board::{Rules, Size};
use square::Place;

pub(crate) const SPOTS: usize = 9;
/// How many sets of spots there are.
pub(crate) const SETS: usize = 1 << SPOTS;

/// The lines of a 3x3, from the board's own views.
pub(crate) static LINES: LazyLock<Vec<Spots>> = LazyLock::new(|| {
    let spots_of = |line: board::Line| line.places().map(Spot::at).collect();
    Rules::default().lines().map(spots_of).collect()
});

static COMPLETING: LazyLock<[Spots; SETS]> = LazyLock::new(|| {
    std::array::from_fn(|held| {
        let gaps = LINES.iter().map(|&line| line & !Spots(held as u16));
        gaps.filter(|gaps| gaps.count() == 1).flatten().collect()
    })
});

static HAS_LINE: LazyLock<[bool; SETS]> = LazyLock::new(|| {
    std::array::from_fn(|held| LINES.iter().any(|&line| line & Spots(held as u16) == line))
});

/// One of the nine, counted from 0 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u8);

impl Spot {
    pub(crate) fn new(index: usize) -> Spot {
        debug_assert!(index < SPOTS);
        Spot(index as u8)
    }

    /// The spot at a place of a 3x3.
    pub(crate) fn at(place: Place) -> Spot {
        Spot::new(place.y * Size::default().width() + place.x)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Where it goes under one of the eight symmetries of a square.
    pub(crate) fn turned(self, symmetry: usize) -> Spot {
        let (x, y) = (self.index() % 3, self.index() / 3);
        let x = if symmetry & 1 == 0 { x } else { 2 - x };
        let y = if symmetry & 2 == 0 { y } else { 2 - y };
        let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
        Spot::at(Place::new(x, y))
    }
}

/// A set of spots. As an iterator, it gives them in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spots(u16);

impl Spots {
    pub(crate) const NONE: Spots = Spots(0);
    pub(crate) const ALL: Spots = Spots(SETS as u16 - 1);

    pub(crate) fn only(spot: Spot) -> Spots {
        Spots(1 << spot.0)
    }

    /// A number below [`SETS`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % SETS
    }

    pub(crate) fn has(self, spot: Spot) -> bool {
        self & Spots::only(spot) != Spots::NONE
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Spots::NONE
    }

    pub(crate) fn count(self) -> usize {
        // A plain x86-64 processor has no instruction for this.
        const COUNTS: [u8; SETS] = {
            let (mut counts, mut set) = ([0; SETS], 0);
            while set < SETS {
                counts[set] = set.count_ones() as u8;
                set += 1;
            }
            counts
        };
        COUNTS[self.index()].into()
    }

    /// The other spots that would each make a line with two of these.
    #[inline]
    pub(crate) fn completing(self) -> Spots {
        COMPLETING[self.index()]
    }

    /// Whether three of them make a line.
    pub(crate) fn has_line(self) -> bool {
        HAS_LINE[self.index()]
    }
}

impl BitAnd for Spots {
    type Output = Spots;

    fn bitand(self, other: Spots) -> Spots {
        Spots(self.0 & other.0)
    }
}

impl BitOr for Spots {
    type Output = Spots;

    fn bitor(self, other: Spots) -> Spots {
        Spots(self.0 | other.0)
    }
}

impl Not for Spots {
    type Output = Spots;

    fn not(self) -> Spots {
        Spots(self.0 ^ Spots::ALL.0)
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Spots {
        let sets = spots.into_iter().map(Spots::only);
        sets.fold(Spots::NONE, BitOr::bitor)
    }
}

impl IntoIterator for Spots {
    type Item = Spot;
    type IntoIter = Each;

    fn into_iter(self) -> Each {
        Each(self.0)
    }
}

/// The spots of a set that are still to come.
pub(crate) struct Each(u16);

impl Iterator for Each {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let spot = (self.0 != 0).then(|| Spot(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(spot)
    }
}
