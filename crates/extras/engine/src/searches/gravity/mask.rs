//! A set of squares in one integer, of 64 or 128 bits.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// An integer with a bit for each square. [`Grid`](super::grid::Grid) says which.
pub(super) trait Mask:
    Send
    + Sync
    + Copy
    + Debug
    + Default
    + Ord
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + 'static
{
    const BITS: u32;
    const NONE: Self;
    const FIRST: Self;

    /// Each bit `steps` higher. Those that pass the end are lost.
    fn raised(self, steps: u32) -> Self;

    /// Each bit `steps` lower. Those that pass the end are lost.
    fn lowered(self, steps: u32) -> Self;

    fn count(self) -> u32;

    /// The number of the lowest bit.
    fn index(self) -> u32;

    fn without_first(self) -> Self;

    /// All the bits in one word, for a hash.
    fn folded(self) -> u64;

    fn bit(index: u32) -> Self {
        Self::FIRST.raised(index)
    }

    /// The lowest bit alone.
    fn first(self) -> Self {
        self ^ self.without_first()
    }

    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Each bit by itself, lowest first.
    fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self.without_first();
            (!first.is_empty()).then_some(first)
        })
    }
}

impl Mask for u64 {
    const BITS: u32 = u64::BITS;
    const NONE: u64 = 0;
    const FIRST: u64 = 1;

    fn raised(self, steps: u32) -> u64 {
        self.unbounded_shl(steps)
    }

    fn lowered(self, steps: u32) -> u64 {
        self.unbounded_shr(steps)
    }

    fn count(self) -> u32 {
        self.count_ones()
    }

    fn index(self) -> u32 {
        self.trailing_zeros()
    }

    fn without_first(self) -> u64 {
        self & self.wrapping_sub(1)
    }

    fn folded(self) -> u64 {
        self
    }
}

impl Mask for u128 {
    const BITS: u32 = u128::BITS;
    const NONE: u128 = 0;
    const FIRST: u128 = 1;

    fn raised(self, steps: u32) -> u128 {
        self.unbounded_shl(steps)
    }

    fn lowered(self, steps: u32) -> u128 {
        self.unbounded_shr(steps)
    }

    fn count(self) -> u32 {
        self.count_ones()
    }

    fn index(self) -> u32 {
        self.trailing_zeros()
    }

    fn without_first(self) -> u128 {
        self & self.wrapping_sub(1)
    }

    fn folded(self) -> u64 {
        let (high, low) = ((self >> 64) as u64, self as u64);
        high.wrapping_mul(0xD6E8_FEB8_6659_FD93) ^ low
    }
}
