//! A value together with how soon it comes.

use std::ops::Neg;

use crate::base::Value;

/// What a position is worth to the side to move. A draw is 0. A win is the
/// number of squares that are free just before the winning move, so a quicker
/// one is worth more, and a score does not change along the best line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ExactValue(i8);

impl ExactValue {
    pub(super) const DRAW: ExactValue = ExactValue(0);
    /// Every win is worth at least this.
    pub(super) const SLOWEST_WIN: ExactValue = ExactValue(1);
    /// No mask has this many squares.
    pub(super) const BEST: ExactValue = ExactValue(i8::MAX);
    pub(super) const WORST: ExactValue = ExactValue(-i8::MAX);

    /// The score of a round that ends in a line after `plies` moves of both
    /// sides, from a position with `free_count` squares free. An odd number is
    /// a win, an even one a loss, and one that there is no room for a draw.
    pub(super) fn ending_in(plies: u8, free_count: u8) -> ExactValue {
        let win = ExactValue((free_count + 1).saturating_sub(plies) as i8);
        if plies % 2 == 1 { win } else { -win }
    }

    /// The least that a position of this value is worth.
    pub(super) fn least_of(value: Value) -> ExactValue {
        match value {
            Value::Win => ExactValue::SLOWEST_WIN,
            Value::Draw => ExactValue::DRAW,
            Value::Loss => ExactValue::WORST,
        }
    }

    pub(super) fn just_above(self) -> ExactValue {
        ExactValue(self.0.saturating_add(1))
    }

    pub(super) fn just_below(self) -> ExactValue {
        ExactValue(self.0 - 1)
    }

    /// What the other side must reach to keep this side from reaching `self`.
    pub(super) fn opposed(self) -> ExactValue {
        (-self).just_above()
    }
}

impl Neg for ExactValue {
    type Output = ExactValue;

    fn neg(self) -> ExactValue {
        ExactValue(-self.0)
    }
}
