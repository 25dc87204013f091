//! Finds a square's [`Shape`] without reading its line again.
//!
//! Each square keeps a number, its *pattern*, to which every mark nearby adds
//! something. For short lines the pattern spells out the neighbours in base 3
//! (empty, own, in the way), and indexes a table that fills as it is used. Long
//! lines have too many patterns for a table, so there the pattern only counts
//! the seat's own marks, which mostly shows that there is nothing to read.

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

/// The patterns of one line length.
pub(super) struct Patterns {
    length: usize,
    /// One for each square of a whole stretch.
    digits: Vec<Digit>,
    /// Empty for long lines.
    shapes: Vec<Option<Shape>>,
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
        let count = if spelled {
            usize::pow(3, neighbours)
        } else {
            0
        };
        Patterns {
            length,
            digits,
            shapes: vec![None; count],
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
    pub(super) fn shape(&mut self, pattern: Pattern, read: impl FnOnce() -> Shape) -> Shape {
        let pattern = usize::from(pattern);
        match self.shapes.get_mut(pattern) {
            Some(known) => *known.get_or_insert_with(read),
            None if pattern + 1 + Shape::MOST_MISSING < self.length => Shape::Nothing,
            None => read(),
        }
    }
}
