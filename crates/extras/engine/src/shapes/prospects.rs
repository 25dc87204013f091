//! One seat's view of the board: what a mark of its own would make on each
//! empty square, kept up to date one square at a time.
//!
//! Every change is logged, so taking a move back only copies.

use super::geometry::AxisId;
use super::pattern::Digit;
use super::pattern::Pattern;
use super::rating::Rating;
use super::rating::Ratings;
use super::shape::Shape;
use super::shape::Star;
use super::shortlist::Shortlist;
use super::threat::Threat;
use crate::base::Cell;

/// What one square offers.
#[derive(Clone, Copy, Default)]
struct Prospect {
    patterns: [Pattern; 4],
    star: Star,
}

/// What a square was, before a change along one axis.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: Cell,
    axis: AxisId,
    pattern: Pattern,
    star: Star,
}

/// An empty square in line with a new mark.
#[derive(Clone, Copy, Default)]
pub(crate) struct Neighbour {
    pub(crate) cell: Cell,
    pub(crate) axis: AxisId,
    pub(crate) digit: Digit,
}

/// The ratings of all the empty squares, summed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) on_turn: i32,
    pub(crate) waiting: i32,
    /// How many squares make each threat, from a double three up.
    threats: [i32; Threat::COUNT],
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint {
    totals: Totals,
    fours: usize,
    log: usize,
}

/// What every square offers one seat.
pub(crate) struct Prospects {
    ratings: &'static Ratings,
    /// Whether the totals of points are kept up, and not only those of threats.
    counts_points: bool,
    squares: Vec<Prospect>,
    totals: Totals,
    /// The squares that make a four or better, and some that no longer do.
    fours: Shortlist,
    log: Vec<Change>,
}

impl Prospects {
    pub(crate) fn new(area: usize, ratings: &'static Ratings) -> Prospects {
        Prospects {
            ratings,
            counts_points: true,
            squares: vec![Prospect::default(); area],
            totals: Totals::default(),
            fours: Shortlist::new(area),
            log: Vec::new(),
        }
    }

    pub(crate) fn rating(&self, cell: Cell) -> Rating {
        self.ratings.of(self.squares[cell.index()].star)
    }

    pub(crate) fn threat(&self, cell: Cell) -> Threat {
        self.ratings.threat(self.squares[cell.index()].star)
    }

    /// The threat of `cell`, if it had this `shape` along `axis`.
    pub(super) fn threat_with(&self, cell: Cell, axis: usize, shape: Shape) -> Threat {
        self.ratings
            .threat(self.squares[cell.index()].star.with(axis, shape))
    }

    pub(crate) fn shape(&self, cell: Cell, axis: usize) -> Shape {
        self.squares[cell.index()].star.shape(axis)
    }

    #[inline]
    pub(crate) fn pattern(&self, cell: Cell, axis: usize) -> Pattern {
        self.squares[cell.index()].patterns[axis]
    }

    /// How many of the four lines through `cell` would make `least` or better.
    pub(crate) fn lines_making(&self, cell: Cell, least: Shape) -> usize {
        let star = self.squares[cell.index()].star;
        (0..4).filter(|&axis| star.shape(axis) >= least).count()
    }

    /// What having the move is worth.
    pub(crate) fn tempo(&self) -> i32 {
        self.ratings.tempo.into()
    }

    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    /// How many squares would make just this threat: a double three or more.
    pub(crate) fn count(&self, threat: Threat) -> i32 {
        self.totals.threats[threat as usize]
    }

    /// Whether some square would make this threat or a stronger one. Like
    /// [`Prospects::count`], it knows nothing below a double three.
    pub(crate) fn has(&self, least: Threat) -> bool {
        let counts = &self.totals.threats[least as usize..];
        counts.iter().sum::<i32>() > 0
    }

    /// The squares that make `least` or more, which must be some kind of four.
    /// The latest to arise comes first.
    pub(crate) fn fours(&self, least: Threat) -> impl Iterator<Item = Cell> {
        let listed = self.fours.cells().iter().rev().copied();
        listed.filter(move |&cell| self.threat(cell) >= least)
    }

    /// Adds a digit to a pattern of each of `neighbours`, and rates them again.
    ///
    /// This is where a search spends most of its time. It does not ask whether
    /// a shape has changed, because a wrong guess at that by the processor
    /// costs more than the work that it would save.
    #[inline]
    pub(crate) fn update(
        &mut self,
        neighbours: &[Neighbour],
        digit_of: impl Fn(Digit) -> Pattern,
        shape_of: impl Fn(Neighbour, Pattern) -> Shape,
    ) {
        let squares = self.squares.as_mut_slice();
        let logged = self.log.len();
        self.log.extend(neighbours.iter().map(|&neighbour| {
            let Neighbour { cell, axis, digit } = neighbour;
            let square = &mut squares[cell.index()];
            let change = Change {
                cell,
                axis,
                pattern: square.patterns[axis.index()],
                star: square.star,
            };
            let pattern = change.pattern + digit_of(digit);
            square.patterns[axis.index()] = pattern;
            square.star = change.star.with(axis.index(), shape_of(neighbour, pattern));
            change
        }));
        self.count_from(logged);
    }

    /// Brings the totals up to date with the changes from `logged` on.
    fn count_from(&mut self, logged: usize) {
        let (squares, ratings) = (self.squares.as_slice(), self.ratings);
        let changes = || {
            self.log[logged..]
                .iter()
                .map(|it| (it, squares[it.cell.index()].star))
        };
        for (change, star) in changes() {
            let (old, new) = (ratings.threat(change.star), ratings.threat(star));
            if old.max(new) >= Threat::DoubleThree {
                self.totals.threats[old as usize] -= 1;
                self.totals.threats[new as usize] += 1;
                self.fours.add_if(new >= Threat::Four, change.cell);
            }
        }
        if self.counts_points {
            let (mut on_turn, mut waiting) = (0, 0);
            for (change, star) in changes() {
                let (old, new) = (ratings.of(change.star), ratings.of(star));
                on_turn += i32::from(new.on_turn - old.on_turn);
                waiting += i32::from(new.waiting - old.waiting);
            }
            self.totals.on_turn += on_turn;
            self.totals.waiting += waiting;
        }
    }

    /// Saves the work of the totals of points, which are wrong from now on.
    pub(crate) fn stop_counting_points(&mut self) {
        self.counts_points = false;
    }

    /// A square that holds a mark offers nothing.
    pub(crate) fn fill(&mut self, cell: Cell) {
        let square = &mut self.squares[cell.index()];
        let (pattern, star) = (square.patterns[0], std::mem::take(&mut square.star));
        self.log.push(Change {
            cell,
            axis: AxisId::default(),
            pattern,
            star,
        });
        self.totals.threats[self.ratings.threat(star) as usize] -= 1;
        if self.counts_points {
            let lost = self.ratings.of(star);
            self.totals.on_turn -= i32::from(lost.on_turn);
            self.totals.waiting -= i32::from(lost.waiting);
        }
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            totals: self.totals,
            fours: self.fours.cells().len(),
            log: self.log.len(),
        }
    }

    pub(crate) fn go_back(&mut self, checkpoint: &Checkpoint) {
        // One move changes a square once, so the order does not matter.
        for change in &self.log[checkpoint.log..] {
            let square = &mut self.squares[change.cell.index()];
            square.patterns[change.axis.index()] = change.pattern;
            square.star = change.star;
        }
        self.log.truncate(checkpoint.log);
        self.fours.truncate(checkpoint.fours);
        self.totals = checkpoint.totals;
    }

    /// Counts the totals from here. With short lines an empty square has a
    /// rating of its own, and a big board's would drown those of the marks.
    pub(crate) fn level(&mut self) {
        (self.totals.on_turn, self.totals.waiting) = (0, 0);
    }

    /// Frees the log, for changes that will never be taken back.
    pub(crate) fn forget(&mut self) {
        self.log.clear();
    }

    /// Drops the stale squares from the list. No checkpoint may be held.
    pub(crate) fn tidy(&mut self) {
        let threat = |cell: Cell| self.ratings.of(self.squares[cell.index()].star).threat;
        self.fours.retain(|cell| threat(cell) >= Threat::Four);
    }
}
