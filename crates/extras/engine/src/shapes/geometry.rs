//! Which squares lie in line with which, copied once from the board's views.
//!
//! The columns of each [`View`] are laid end to end, so the neighbours of a
//! square along a line are one slice, whatever the direction.

use std::ops::Range;

use board::{Direction, Rules, View};

use crate::base::{Cell, Meter, Overline, Spent};

/// One of the four axes, by its index.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AxisId(u16);

impl AxisId {
    pub(crate) const ALL: [AxisId; 4] = [AxisId(0), AxisId(1), AxisId(2), AxisId(3)];

    /// The remainder shows the compiler that no check of bounds is needed.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % 4
    }
}

/// How far from a square its [`Stretch`] goes: to the end of any line of `length`, and
/// one square more under `rules` in which a longer line may not win.
pub(super) fn reach(rules: Rules, length: usize) -> usize {
    length - usize::from(Overline::always_wins(rules))
}

/// The squares that bear on the winning lines through one square, in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Stretch<'a> {
    pub(crate) cells: &'a [Cell],
    /// Where in `cells` the square itself is.
    pub(crate) centre: usize,
}

impl Stretch<'_> {
    /// The squares on one side of the centre, nearest first.
    pub(crate) fn before(self) -> impl Iterator<Item = Cell> {
        self.cells[..self.centre].iter().rev().copied()
    }

    /// The squares on the other side, nearest first.
    pub(crate) fn after(self) -> impl Iterator<Item = Cell> {
        self.cells[self.centre + 1..].iter().copied()
    }
}

/// Where a square's [`Stretch`] lies among the columns.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u16,
    length: u16,
    centre: u16,
    /// How many winning lines it holds.
    lines: u16,
}

/// The rows, the columns or one family of diagonals.
#[derive(Default)]
pub(crate) struct Axis {
    line_length: usize,
    line_count: usize,
    columns: Vec<Cell>,
    spans: Vec<Span>,
}

impl Axis {
    pub(super) fn new(
        rules: Rules,
        direction: Direction,
        squares_per_node: usize,
        meter: &mut Meter,
    ) -> Result<Axis, Spent> {
        let (size, line_length) = (rules.size(), rules.line_length(direction));
        let (mut columns, mut line_count) = (Vec::with_capacity(size.area()), 0);
        let reach = reach(rules, line_length);
        let mut spans = vec![Span::default(); size.area()];
        for column in View::new(size, direction).columns() {
            meter.spend((column.length() / squares_per_node) as u64)?;
            line_count += (column.length() + 1).saturating_sub(line_length);
            let top = columns.len();
            columns.extend(column.places().map(|place| Cell::at(place, size)));
            for slot in top..columns.len() {
                let start = slot.saturating_sub(reach).max(top);
                let end = (slot + reach + 1).min(columns.len());
                spans[columns[slot].index()] = Span {
                    start: start as u16,
                    length: (end - start) as u16,
                    centre: (slot - start) as u16,
                    lines: (end + 1 - start).saturating_sub(line_length) as u16,
                };
            }
        }
        Ok(Axis {
            line_length,
            line_count,
            columns,
            spans,
        })
    }

    /// How many marks in a row win along this axis.
    pub(crate) fn line_length(&self) -> usize {
        self.line_length
    }

    /// The winning line that starts on `cell`, if there is room for one.
    pub(crate) fn line_from(&self, cell: Cell) -> Option<&[Cell]> {
        let Stretch { cells, centre } = self.around(cell);
        cells.get(centre..centre + self.line_length)
    }

    /// The winning lines that hold `cell`. A line is named by its *slot*: where
    /// among the columns it starts. Only for rules under which a longer line wins.
    pub(crate) fn slots_through(&self, cell: Cell) -> Range<usize> {
        let span = self.spans[cell.index()];

        usize::from(span.start)..usize::from(span.start) + usize::from(span.lines)
    }

    /// The winning line of this slot.
    pub(crate) fn line_at(&self, slot: usize) -> &[Cell] {
        &self.columns[slot..slot + self.line_length]
    }

    /// How many winning lines run this way.
    pub(crate) fn line_count(&self) -> usize {
        self.line_count
    }

    pub(crate) fn around(&self, cell: Cell) -> Stretch<'_> {
        let span = self.spans[cell.index()];
        Stretch {
            cells: &self.columns[usize::from(span.start)..][..usize::from(span.length)],
            centre: usize::from(span.centre),
        }
    }
}
