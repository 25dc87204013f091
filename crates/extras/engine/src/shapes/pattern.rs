//! Finds a square's [`Shape`] without reading its line again.
//!
//! Each square keeps a number, its *pattern*, to which every mark nearby adds
//! something. For short lines the pattern spells out the neighbours in base 3
//! (empty, own, in the way), and indexes a table of shapes. Long
//! lines have too many patterns for a table, so there the pattern only counts
//! the seat's own marks, which mostly shows that there is nothing to read.

use std::sync::OnceLock;

use super::geometry::Stretch;
use super::shape::Shape;
use crate::base::Overline;

/// The longest reach whose 3^(2 * reach) patterns fit in a [`Pattern`].
const LONGEST_SPELLED: usize = 5;

/// One seat's summary of the neighbours of one square, along one axis.
pub(crate) type Pattern = u16;

/// What a neighbour adds to a pattern.
#[derive(Clone, Copy, Default)]
pub(crate) struct Digit {
    pub(super) own: Pattern,
    pub(super) in_the_way: Pattern,
}

impl Digit {
    /// What it adds for the seat that made the mark, or for another.
    #[inline]
    pub(crate) fn for_seat(self, is_marker: bool) -> Pattern {
        if is_marker { self.own } else { self.in_the_way }
    }
}

/// All that sets one table of patterns apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    /// How many in a row win.
    pub(crate) length: usize,
    /// How many neighbours a pattern has on each side.
    pub(crate) reach: usize,
    pub(crate) overline: Overline,
}

impl Goal {
    /// One more than the greatest [`Goal::kind`].
    pub(crate) const KINDS: usize = 3;

    /// Tells apart the goals of one length.
    pub(crate) fn kind(self) -> usize {
        self.reach + 1 - self.length + usize::from(self.overline == Overline::DoesNotWin)
    }

    /// What `work` makes of the two sides of each pattern of a short line, in the patterns' order.
    pub(crate) fn tabulate<T: Copy>(self, work: impl Fn([Flank; 2]) -> T) -> Vec<T> {
        let reach = self.reach as u32;
        let side = |number: usize, powers: &mut dyn Iterator<Item = u32>| {
            let digits = powers.map(|power| number / 3_usize.pow(power) % 3);
            let usable = digits.take_while(|&digit| digit != 2);
            Flank(usable.fold(1, |bits, digit| 2 * bits + digit))
        };
        let numbers = || 0..3_usize.pow(reach);
        let befores = Vec::from_iter(numbers().map(|it| side(it, &mut (0..reach).rev())));
        // Many patterns differ only behind an obstacle.
        let mut known = vec![None; 4 << (2 * reach)];
        let mut table = Vec::new();
        for after in numbers().map(|it| side(it, &mut (0..reach))) {
            for &before in &befores {
                let known = &mut known[before.0 << (reach + 1) | after.0];
                table.push(*known.get_or_insert_with(|| work([before, after])));
            }
        }
        table
    }

    /// What a mark between `sides` would make.
    pub(crate) fn shape(self, sides: [Flank; 2]) -> Shape {
        Shape::of(
            &Flank::joined(sides),
            sides[0].room(),
            self.length,
            self.overline,
        )
    }

    /// The shape of every pattern, worked out once.
    fn shapes(self) -> &'static [Shape] {
        static TABLES: [[OnceLock<Vec<Shape>>; Goal::KINDS]; LONGEST_SPELLED + 1] =
            [const { [const { OnceLock::new() }; Goal::KINDS] }; LONGEST_SPELLED + 1];
        TABLES[self.length - 1][self.kind()].get_or_init(|| self.tabulate(|it| self.shape(it)))
    }
}

/// The patterns of one seat along one axis.
pub(super) struct Patterns {
    pub(super) goal: Goal,
    /// One for each square of a whole stretch.
    digits: Vec<Digit>,
    /// Empty for long lines.
    pub(super) shapes: &'static [Shape],
}

impl Patterns {
    pub(super) fn new(goal: Goal) -> Patterns {
        let spelled = goal.reach <= LONGEST_SPELLED;
        let digit = |power| match spelled {
            true => (Pattern::pow(3, power), 2 * Pattern::pow(3, power)),
            false => (1, 0),
        };
        let digits = (0..2 * goal.reach as u32).map(digit);
        let mut digits: Vec<Digit> = digits
            .map(|(own, in_the_way)| Digit { own, in_the_way })
            .collect();
        digits.insert(goal.reach, Digit::default());
        Patterns {
            goal,
            digits,
            shapes: if spelled { goal.shapes() } else { &[] },
        }
    }

    /// What a mark at the centre of `stretch` adds to each of its squares. That is
    /// the same for every seat.
    pub(super) fn digits(&self, stretch: Stretch) -> &[Digit] {
        &self.digits[self.goal.reach - stretch.centre..]
    }

    /// The pattern of the centre of `stretch` on an empty board, where only
    /// the edges are in the way.
    pub(super) fn of_edges(&self, stretch: Stretch) -> Pattern {
        let first_edge = self.digits.get(self.goal.reach + 1 + stretch.centre);
        let last_edge = (self.goal.reach + stretch.centre).checked_sub(stretch.cells.len());
        let edges = [first_edge, last_edge.map(|slot| &self.digits[slot])];
        edges.iter().flatten().map(|digit| digit.in_the_way).sum()
    }

    /// The shape of `pattern`. `read` looks at the line, if it must be done.
    #[inline]
    pub(super) fn shape(&self, pattern: Pattern, read: impl FnOnce(Goal) -> Shape) -> Shape {
        let pattern = usize::from(pattern);
        match self.shapes.get(pattern) {
            Some(&known) => known,
            None if pattern + 1 + Shape::MAX_MISSING < self.goal.length => Shape::Nothing,
            None => read(self.goal),
        }
    }
}

/// The squares on one side of the centre that a line could use: a 1, and then a
/// bit for each square, nearest first, that is set for the seat's own mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flank(pub(crate) usize);

impl Flank {
    /// How many squares it has.
    pub(crate) fn room(self) -> usize {
        self.0.ilog2() as usize
    }

    /// Its nearest `room` squares.
    pub(crate) fn cut_to(self, room: usize) -> Flank {
        Flank(self.0 >> self.room().saturating_sub(room))
    }

    /// The squares of both sides and the new mark between them: whether each is the seat's own.
    pub(super) fn joined([before, after]: [Flank; 2]) -> Vec<bool> {
        let squares = |side: Flank| (0..side.room()).map(move |bit| side.0 >> bit & 1 == 1);
        let line = squares(before).chain([true]).chain(squares(after).rev());
        line.collect()
    }
}
