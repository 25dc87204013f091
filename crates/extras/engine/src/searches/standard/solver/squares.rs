//! A set of squares in one machine word.
//!
//! Each square in play has a bit of its own, so union, intersection and "is
//! this line inside that one?" are exact and take one instruction each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A square, as the [`Arena`](super::arena::Arena) numbers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u8);

impl Spot {
    /// The spot with this number, if a set has room for it.
    pub(super) fn numbered(index: usize) -> Option<Spot> {
        (index < Squares::CAPACITY).then_some(Spot(index as u8))
    }

    pub(super) fn index(self) -> usize {
        // The remainder changes nothing, but spares every caller a bounds check.
        usize::from(self.0) % Squares::CAPACITY
    }
}

/// A set of [`Spot`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Squares(u64);

impl Squares {
    pub(super) const CAPACITY: usize = u64::BITS as usize;
    pub(super) const NONE: Squares = Squares(0);
    pub(super) const ALL: Squares = Squares(u64::MAX);

    pub(super) fn from_bits(bits: u64) -> Squares {
        Squares(bits)
    }

    pub(super) fn bits(self) -> u64 {
        self.0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds two squares or more. Cheaper than counting.
    pub(super) fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    pub(super) fn is_pair(self) -> bool {
        self.has_several() & !self.without_first().has_several()
    }

    pub(super) fn contains(self, spot: Spot) -> bool {
        self.meets(spot.into())
    }

    pub(super) fn meets(self, other: Squares) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn is_within(self, other: Squares) -> bool {
        (self - other).is_empty()
    }

    /// These squares or none, with no branch for the processor to guess wrong.
    pub(super) fn only_if(self, condition: bool) -> Squares {
        Squares(self.0 & u64::from(condition).wrapping_neg())
    }

    /// The spot with the lowest number.
    pub(super) fn first(self) -> Option<Spot> {
        Spot::numbered(self.0.trailing_zeros() as usize)
    }

    pub(super) fn without_first(self) -> Squares {
        Squares(self.0 & self.0.wrapping_sub(1))
    }

    /// Its spots, lowest number first.
    pub(super) fn spots(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let spot = self.first()?;
            self = self.without_first();
            Some(spot)
        })
    }
}

impl From<Spot> for Squares {
    fn from(spot: Spot) -> Squares {
        Squares(1 << spot.index())
    }
}

impl<Part: Into<Squares>> FromIterator<Part> for Squares {
    fn from_iter<Parts: IntoIterator<Item = Part>>(parts: Parts) -> Squares {
        parts.into_iter().fold(Squares::NONE, BitOr::bitor)
    }
}

impl<Other: Into<Squares>> BitOr<Other> for Squares {
    type Output = Squares;
    fn bitor(self, other: Other) -> Squares {
        Squares(self.0 | other.into().0)
    }
}

impl<Other: Into<Squares>> Sub<Other> for Squares {
    type Output = Squares;
    fn sub(self, other: Other) -> Squares {
        Squares(self.0 & !other.into().0)
    }
}

impl BitAnd for Squares {
    type Output = Squares;
    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl<Other: Into<Squares>> BitOrAssign<Other> for Squares {
    fn bitor_assign(&mut self, other: Other) {
        *self = *self | other;
    }
}

impl BitAndAssign for Squares {
    fn bitand_assign(&mut self, other: Squares) {
        *self = *self & other;
    }
}
