//! How many marks each seat has in each winning line.
//!
//! A line is a *window* on the columns of an [`Axis`](crate::shapes::Axis), named by the slot where it
//! starts. The lines through a square are one run of slots for each axis.

use board::Rules;

use crate::base::{Cell, Seat};
use crate::shapes::FlatBoard;

/// Lines with more gaps than this are all counted as having this many.
pub(super) const FAR: usize = 7;

/// The marks of every seat in one window, at ten bits a seat.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Counts(u64);

const BITS: usize = 10;

/// Stands for the owner of a window that is still empty.
const NOBODY: Seat = Rules::MAX_SEATS;

impl Counts {
    fn of(seat: Seat, marks: usize) -> Counts {
        Counts((marks as u64) << (BITS * seat))
    }

    /// The only seat with marks here, and how many; `None` if there are several.
    fn sole_owner(self) -> Option<(Seat, usize)> {
        // An empty window has 64 trailing zeros, which makes it `NOBODY`'s.
        let seat = self.0.trailing_zeros() as usize / BITS;
        let marks = (self.0 >> (BITS * seat)) as usize;
        (marks < 1 << BITS).then_some((seat, marks))
    }
}

/// The winning lines of a board, kept up as marks come and go.
pub(super) struct Windows {
    /// By axis and slot. One where no window starts stays empty.
    counts: [Vec<Counts>; 4],
    /// For each owner, how many windows hold no other mark, by their gaps.
    open: [[i32; FAR + 1]; NOBODY + 1],
}

impl Windows {
    /// The lines of the empty `board`, which every other method is given too.
    pub(super) fn new(board: &FlatBoard) -> Windows {
        let mut windows = Windows {
            counts: Default::default(),
            open: Default::default(),
        };
        for (axis, counts) in board.axes().iter().zip(&mut windows.counts) {
            windows.open[NOBODY][axis.line_length().min(FAR)] += axis.line_count() as i32;
            *counts = vec![Counts::default(); board.area()];
        }
        windows
    }

    /// Counts a mark, and says if it completes a line.
    pub(super) fn add(&mut self, board: &FlatBoard, cell: Cell, seat: Seat) -> bool {
        self.change(board, cell, |counts| {
            Counts(counts.0 + Counts::of(seat, 1).0)
        });
        self.open[seat][0] > 0
    }

    pub(super) fn remove(&mut self, board: &FlatBoard, cell: Cell, seat: Seat) {
        self.change(board, cell, |counts| {
            Counts(counts.0 - Counts::of(seat, 1).0)
        });
    }

    fn change(&mut self, board: &FlatBoard, cell: Cell, changed: impl Fn(Counts) -> Counts) {
        for (axis, counts) in board.axes().iter().zip(&mut self.counts) {
            let length = axis.line_length();
            let mut tally = |counts: Counts, step| {
                if let Some((owner, marks)) = counts.sole_owner() {
                    self.open[owner][(length - marks).min(FAR)] += step;
                }
            };
            for counts in &mut counts[axis.slots_through(cell)] {
                tally(*counts, -1);
                *counts = changed(*counts);
                tally(*counts, 1);
            }
        }
    }

    /// How many lines hold marks of `seat` alone, by their gaps.
    pub(super) fn open(&self, seat: Seat) -> &[i32; FAR + 1] {
        &self.open[seat]
    }

    /// Whether some line with no rival's mark has at most this many gaps.
    pub(super) fn is_in_reach(&self, seat: Seat, marks: usize) -> bool {
        (1..=marks.min(FAR)).any(|gaps| self.open[seat][gaps] + self.open[NOBODY][gaps] > 0)
    }

    /// A square that `is_playable` accepts, in the first line that `seat` is one
    /// mark short of. All its marks are among `marks`, so it looks only near those.
    pub(super) fn completing(
        &self,
        board: &FlatBoard,
        seat: Seat,
        marks: impl Iterator<Item = Cell> + Clone,
        is_playable: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        if self.open[seat][1] == 0 {
            return None;
        }
        board
            .axes()
            .iter()
            .zip(&self.counts)
            .find_map(|(axis, counts)| {
                let one_short = Counts::of(seat, axis.line_length() - 1);
                let gap = |slot| {
                    Some((
                        slot,
                        *axis.line_at(slot).iter().find(|&&it| is_playable(it))?,
                    ))
                };
                let slots = marks.clone().flat_map(|mark| axis.slots_through(mark));
                Some(
                    slots
                        .filter(|&slot| counts[slot] == one_short)
                        .filter_map(gap)
                        .min()?
                        .1,
                )
            })
    }

    /// Sums `worth` over the open lines through `cell`. It is told the line's
    /// owner, if it has one, its marks and its gaps.
    pub(super) fn sum(
        &self,
        board: &FlatBoard,
        cell: Cell,
        worth: impl Fn(Option<Seat>, usize, usize) -> i32,
    ) -> i32 {
        let mut sum = 0;
        for (axis, counts) in board.axes().iter().zip(&self.counts) {
            for counts in &counts[axis.slots_through(cell)] {
                if let Some((owner, marks)) = counts.sole_owner() {
                    let owner = (owner != NOBODY).then_some(owner);
                    sum += worth(owner, marks, (axis.line_length() - marks).min(FAR));
                }
            }
        }
        sum
    }
}
