//! What a mark of each seat would make on each empty square, kept up to date one
//! square at a time.
//!
//! Every change is logged, so taking a move back only copies.

use std::array::from_fn;

use super::geometry::AxisId;
use super::pattern::{Digit, Pattern};
use super::rating::Ratings;
use super::shape::{Shape, Star};
use super::shortlist::Shortlist;
use super::threat::Threat;
use crate::base::{Cell, Seat};

/// What one square offers. The seats lie side by side, as a move changes them all.
#[derive(Clone, Copy)]
pub(super) struct Square<const SEATS: usize> {
    /// By axis and seat.
    pub(super) patterns: [[Pattern; SEATS]; 4],
    pub(super) stars: [Star; SEATS],
}

/// What a square was, before a change along one axis.
#[derive(Clone, Copy)]
pub(crate) struct Change<const SEATS: usize> {
    pub(crate) cell: Cell,
    pub(crate) axis: AxisId,
    patterns: [Pattern; SEATS],
    stars: [Star; SEATS],
}

/// An empty square in line with a new mark.
#[derive(Clone, Copy, Default)]
pub(crate) struct Neighbour {
    pub(crate) cell: Cell,
    pub(crate) axis: AxisId,
    pub(crate) digit: Digit,
}

/// One seat's ratings of all the empty squares, summed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) on_turn: i32,
    pub(crate) waiting: i32,
    /// How many squares make each threat, from a double three up.
    pub(super) threats: [i32; Threat::COUNT],
}

/// A moment to go back to.
pub(super) struct Checkpoint<const SEATS: usize> {
    totals: [Totals; SEATS],
    fours: [usize; SEATS],
    log: usize,
}

pub(super) struct Chart<const SEATS: usize> {
    pub(super) ratings: &'static Ratings,
    /// Whether the totals of points are kept up, and not only those of threats.
    pub(super) counts_points: bool,
    pub(super) squares: Vec<Square<SEATS>>,
    pub(super) totals: [Totals; SEATS],
    /// By seat, the squares that make a four or better, and some that no longer do.
    pub(super) fours: [Shortlist; SEATS],
    log: Vec<Change<SEATS>>,
}

impl<const SEATS: usize> Chart<SEATS> {
    pub(super) fn new(area: usize) -> Self {
        let (patterns, stars) = ([[0; SEATS]; 4], [Star::default(); SEATS]);
        Chart {
            ratings: Ratings::all(),
            counts_points: true,
            squares: vec![Square { patterns, stars }; area],
            totals: [Totals::default(); SEATS],
            fours: from_fn(|_| Shortlist::new(area)),
            log: Vec::new(),
        }
    }

    /// Adds a digit to a pattern of each of `neighbours`, for so many `seats`, and rates
    /// them again. `marker` is the seat whose mark that is, or `None` for an edge.
    ///
    /// This is where a search spends most of its time. It does not ask whether
    /// a shape has changed, because a wrong guess at that by the processor
    /// costs more than the work that it would save.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        neighbours: &[Neighbour],
        (marker, seats): (Option<Seat>, usize),
        mut shape_of: impl FnMut(Neighbour, Seat, Pattern) -> Shape,
    ) {
        let (squares, logged) = (self.squares.as_mut_slice(), self.log.len());
        self.log
            .extend(neighbours.iter().map(|&Neighbour { cell, axis, .. }| {
                let square = &squares[cell.index()];
                let (patterns, stars) = (square.patterns[axis.index()], square.stars);
                Change {
                    cell,
                    axis,
                    patterns,
                    stars,
                }
            }));
        for &neighbour in neighbours {
            let (square, axis) = (&mut squares[neighbour.cell.index()], neighbour.axis.index());
            for seat in 0..seats {
                let pattern = &mut square.patterns[axis][seat];
                *pattern += neighbour.digit.for_seat(Some(seat) == marker);
                let star = square.stars[seat];
                square.stars[seat] = star.with(axis, shape_of(neighbour, seat, *pattern));
                let [old, new] = [star, square.stars[seat]].map(|it| self.ratings.threat(it));
                if old.max(new) >= Threat::DoubleThree {
                    self.totals[seat].threats[old as usize] -= 1;
                    self.totals[seat].threats[new as usize] += 1;
                    self.fours[seat].add_if(new >= Threat::Four, neighbour.cell);
                }
            }
        }
        self.count_points_from(logged, seats);
    }

    /// A square that holds a mark offers nothing.
    pub(super) fn fill(&mut self, cell: Cell, seats: usize) {
        let square = &mut self.squares[cell.index()];
        let stars = std::mem::replace(&mut square.stars, [Star::default(); SEATS]);
        let (axis, patterns) = (AxisId::default(), square.patterns[0]);
        self.log.push(Change {
            cell,
            axis,
            patterns,
            stars,
        });
        for (totals, star) in self.totals[..seats].iter_mut().zip(stars) {
            totals.threats[self.ratings.threat(star) as usize] -= 1;
        }
        self.count_points_from(self.log.len() - 1, seats);
    }

    /// Brings the totals of points up to date with the changes from `logged` on.
    #[inline]
    fn count_points_from(&mut self, logged: usize, seats: usize) {
        for seat in (0..seats).filter(|_| self.counts_points) {
            let mut totals = self.totals[seat];
            for change in &self.log[logged..] {
                let now = &self.squares[change.cell.index()];
                let [old, new] = [change.stars, now.stars].map(|it| self.ratings.of(it[seat]));
                totals.on_turn += i32::from(new.on_turn - old.on_turn);
                totals.waiting += i32::from(new.waiting - old.waiting);
            }
            self.totals[seat] = totals;
        }
    }

    pub(super) fn checkpoint(&self) -> Checkpoint<SEATS> {
        Checkpoint {
            totals: self.totals,
            fours: from_fn(|seat| self.fours[seat].cells().len()),
            log: self.log.len(),
        }
    }

    pub(super) fn go_back(&mut self, checkpoint: &Checkpoint<SEATS>) {
        let squares = self.squares.as_mut_slice();
        // One move changes a square once, so the order does not matter.
        for change in &self.log[checkpoint.log..] {
            let square = &mut squares[change.cell.index()];
            square.patterns[change.axis.index()] = change.patterns;
            square.stars = change.stars;
        }
        self.log.truncate(checkpoint.log);
        for (fours, length) in self.fours.iter_mut().zip(checkpoint.fours) {
            fours.truncate(length);
        }
        self.totals = checkpoint.totals;
    }

    /// The changes from one moment until a later one, or else until now.
    pub(super) fn changes(
        &self,
        from: &Checkpoint<SEATS>,
        to: Option<&Checkpoint<SEATS>>,
    ) -> &[Change<SEATS>] {
        &self.log[from.log..to.map_or(self.log.len(), |it| it.log)]
    }

    /// Counts the totals from here. With short lines an empty square has a
    /// rating of its own, and a big board's would drown those of the marks.
    pub(super) fn level(&mut self) {
        for totals in &mut self.totals {
            (totals.on_turn, totals.waiting) = (0, 0);
        }
    }

    /// Frees the log, for changes that will never be taken back.
    pub(super) fn forget(&mut self) {
        self.log.clear();
    }

    /// Drops the stale squares from the lists. No checkpoint may be held.
    pub(super) fn tidy(&mut self) {
        for (seat, fours) in self.fours.iter_mut().enumerate() {
            let star = |cell: Cell| self.squares[cell.index()].stars[seat];
            fours.retain(|cell| self.ratings.threat(star(cell)) >= Threat::Four);
        }
    }
}
