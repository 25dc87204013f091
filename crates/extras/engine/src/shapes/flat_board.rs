//! The searches' copy of a board: who has each square, and which lie in line.
//!
//! It knows no more of the rules than that. What a search wants kept up as marks
//! come and go, such as patterns or counts, it keeps beside one of these.

use board::{Direction, Rules};

use super::geometry::Axis;
use crate::base::{Cell, Meter, Seat, Spent};

pub(crate) struct FlatBoard {
    width: usize,
    axes: [Axis; 4],
    /// By square, the seat that has it.
    owners: Vec<Option<u8>>,
}

impl FlatBoard {
    /// For a caller that does little more with each square than copy it.
    pub(crate) const SQUARES_PER_NODE: usize = 64;

    /// On each axis, `squares_per_node` squares count as one position. On the
    /// largest boards that alone can use up `meter`.
    pub(crate) fn empty(
        rules: Rules,
        squares_per_node: usize,
        meter: &mut Meter,
    ) -> Result<FlatBoard, Spent> {
        let mut axes: [Axis; 4] = Default::default();
        for (axis, direction) in axes.iter_mut().zip(Direction::ALL) {
            *axis = Axis::new(rules, direction, squares_per_node, meter)?;
        }
        Ok(FlatBoard {
            width: rules.size().width(),
            axes,
            owners: vec![None; rules.size().area()],
        })
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn area(&self) -> usize {
        self.owners.len()
    }

    pub(crate) fn axes(&self) -> &[Axis; 4] {
        &self.axes
    }

    pub(crate) fn owner(&self, cell: Cell) -> Option<Seat> {
        self.owners[cell.index()].map(Seat::from)
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.owners[cell.index()].is_none()
    }

    /// The empty squares, in reading order.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.area()).filter(|&cell| self.is_free(cell))
    }

    pub(crate) fn set(&mut self, cell: Cell, owner: Option<Seat>) {
        self.owners[cell.index()] = owner.map(|seat| seat as u8);
    }
}
