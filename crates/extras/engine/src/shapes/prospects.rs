//! One seat's view of the board: what a mark of its own would make on each empty square.

use super::chart::{Chart, Totals};
use super::pattern::Pattern;
use super::rating::Rating;
use super::shape::{Shape, Star};
use super::threat::Threat;
use crate::base::{Cell, Seat};

/// What every square offers one seat.
#[derive(Clone, Copy)]
pub(crate) struct Prospects<'a, const SEATS: usize = 2> {
    pub(super) chart: &'a Chart<SEATS>,
    pub(super) seat: Seat,
}

impl<'a, const SEATS: usize> Prospects<'a, SEATS> {
    #[inline]
    fn star(self, cell: Cell) -> Star {
        self.chart.squares[cell.index()].stars[self.seat]
    }

    pub(crate) fn rating(self, cell: Cell) -> Rating {
        self.chart.ratings.of(self.star(cell))
    }

    #[inline]
    pub(crate) fn threat(self, cell: Cell) -> Threat {
        self.chart.ratings.threat(self.star(cell))
    }

    /// The threat of `cell`, if it had this `shape` along `axis`.
    pub(super) fn threat_with(self, cell: Cell, axis: usize, shape: Shape) -> Threat {
        self.chart.ratings.threat(self.star(cell).with(axis, shape))
    }

    pub(crate) fn shape(self, cell: Cell, axis: usize) -> Shape {
        self.star(cell).shape(axis)
    }

    #[inline]
    pub(crate) fn pattern(self, cell: Cell, axis: usize) -> Pattern {
        self.chart.squares[cell.index()].patterns[axis][self.seat]
    }

    /// How many of the four lines through `cell` would make `least` or better.
    pub(crate) fn lines_making(self, cell: Cell, least: Shape) -> usize {
        let star = self.star(cell);
        (0..4).filter(|&axis| star.shape(axis) >= least).count()
    }

    pub(crate) fn totals(self) -> &'a Totals {
        &self.chart.totals[self.seat]
    }

    /// How many squares would make just this threat: a double three or more.
    pub(crate) fn count(self, threat: Threat) -> i32 {
        self.totals().threats[threat as usize]
    }

    /// Whether some square would make this threat or a stronger one. Like
    /// [`Prospects::count`], it knows nothing below a double three.
    #[inline]
    pub(crate) fn has(self, least: Threat) -> bool {
        let counts = &self.totals().threats[least as usize..];
        counts.iter().sum::<i32>() > 0
    }

    /// The squares that make `least` or more, which must be some kind of four.
    /// The latest to arise comes first.
    pub(crate) fn fours(self, least: Threat) -> impl Iterator<Item = Cell> {
        let listed = self.chart.fours[self.seat].cells().iter().rev().copied();
        listed.filter(move |&cell| self.threat(cell) >= least)
    }
}
