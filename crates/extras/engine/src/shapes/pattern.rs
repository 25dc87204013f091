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

/// The longest line whose 3^(2 * (length - 1)) patterns fit in a [`Pattern`].
const LONGEST_SPELLED: usize = 6;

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

/// The patterns of one line length.
pub(super) struct Patterns {
    length: usize,
    /// One for each square of a whole stretch.
    digits: Vec<Digit>,
    /// Empty for long lines.
    shapes: &'static [Shape],
}

impl Patterns {
    pub(super) fn new(length: usize) -> Patterns {
        let spelled = length <= LONGEST_SPELLED;
        let digit = |power| match spelled {
            true => (Pattern::pow(3, power), 2 * Pattern::pow(3, power)),
            false => (1, 0),
        };
        let neighbours = 2 * (length as u32 - 1);
        let digits = (0..neighbours).map(digit);
        let mut digits: Vec<Digit> = digits
            .map(|(own, in_the_way)| Digit { own, in_the_way })
            .collect();
        digits.insert(length - 1, Digit::default());
        Patterns {
            length,
            digits,
            shapes: if spelled { shapes_of(length) } else { &[] },
        }
    }

    /// What a mark at the centre of `stretch` adds to each of its squares.
    pub(super) fn digits(&self, stretch: Stretch) -> &[Digit] {
        &self.digits[self.length - 1 - stretch.centre..]
    }

    /// The pattern of the centre of `stretch` on an empty board, where only
    /// the edges are in the way.
    pub(super) fn of_edges(&self, stretch: Stretch) -> Pattern {
        let first_edge = self.digits.get(self.length + stretch.centre);
        let last_edge = (self.length - 1 + stretch.centre).checked_sub(stretch.cells.len());
        let edges = [first_edge, last_edge.map(|slot| &self.digits[slot])];
        edges.iter().flatten().map(|digit| digit.in_the_way).sum()
    }

    /// The shape of `pattern`. `read` looks at the line, if it must be done.
    #[inline]
    pub(super) fn shape(&self, pattern: Pattern, read: impl FnOnce() -> Shape) -> Shape {
        let pattern = usize::from(pattern);
        match self.shapes.get(pattern) {
            Some(&known) => known,
            None if pattern + 1 + Shape::MAX_MISSING < self.length => Shape::Nothing,
            None => read(),
        }
    }

    /// The shape of every pattern, if the line is short enough to have such a table.
    pub(super) fn table(&self) -> Option<&'static [Shape]> {
        (!self.shapes.is_empty()).then_some(self.shapes)
    }
}

/// The squares on one side of the centre that a line could use: a 1, and then a
/// bit for each square, nearest first, that is set for the seat's own mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flank(pub(crate) usize);

impl Flank {
    /// The two sides of each pattern of a short line, in the patterns' order.
    pub(crate) fn of_all_patterns(length: usize) -> Vec<[Flank; 2]> {
        let reach = length as u32 - 1;
        let side = |number: usize, powers: &mut dyn Iterator<Item = u32>| {
            let digits = powers.map(|power| number / 3_usize.pow(power) % 3);
            let usable = digits.take_while(|&digit| digit != 2);
            Flank(usable.fold(1, |bits, digit| 2 * bits + digit))
        };
        let numbers = || 0..3_usize.pow(reach);
        let befores: Vec<Flank> = numbers()
            .map(|it| side(it, &mut (0..reach).rev()))
            .collect();
        let afters = numbers().map(|it| side(it, &mut (0..reach)));
        let pairs = |after| befores.iter().map(move |&before| [before, after]);
        afters.flat_map(pairs).collect()
    }

    /// How many squares it has.
    pub(crate) fn room(self) -> usize {
        self.0.ilog2() as usize
    }

    /// What a mark between `sides` would make.
    pub(crate) fn shape([before, after]: [Flank; 2], length: usize) -> Shape {
        let squares = |side: Flank| (0..side.room()).map(move |bit| side.0 >> bit & 1 == 1);
        let line = squares(before).chain([true]).chain(squares(after).rev());
        Shape::of(&line.collect::<Vec<bool>>(), length)
    }
}

/// The table of one length, worked out once.
fn shapes_of(length: usize) -> &'static [Shape] {
    static TABLES: [OnceLock<Vec<Shape>>; LONGEST_SPELLED] =
        [const { OnceLock::new() }; LONGEST_SPELLED];
    TABLES[length - 1].get_or_init(|| {
        // Many patterns differ only behind an obstacle.
        let mut known = vec![None; 1 << (2 * length)];
        let shape = |sides: [Flank; 2]| {
            let known = &mut known[sides[0].0 << length | sides[1].0];
            *known.get_or_insert_with(|| Flank::shape(sides, length))
        };
        Flank::of_all_patterns(length)
            .into_iter()
            .map(shape)
            .collect()
    })
}
