//! A set of squares that spares the search from scanning the whole board.
//!
//! It only grows as moves are made, so taking a move back is cutting it short.
//! A square that no longer belongs stays in it, and readers skip it.

use crate::base::Cell;

/// Squares in the order that they were added, each once.
pub(super) struct Shortlist {
    cells: Vec<Cell>,
    is_listed: Vec<bool>,
}

impl Shortlist {
    pub(super) fn new(area: usize) -> Shortlist {
        Shortlist {
            cells: Vec::new(),
            is_listed: vec![false; area],
        }
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.is_listed[cell.index()]
    }

    /// Takes the condition so that there is one test for the processor to
    /// guess, which seldom passes, and not two that often do.
    #[inline]
    pub(super) fn add_if(&mut self, belongs: bool, cell: Cell) {
        let is_listed = &mut self.is_listed[cell.index()];
        if u8::from(belongs) > u8::from(*is_listed) {
            *is_listed = true;
            self.cells.push(cell);
        }
    }

    pub(super) fn truncate(&mut self, length: usize) {
        for cell in self.cells.drain(length..) {
            self.is_listed[cell.index()] = false;
        }
    }

    pub(super) fn retain(&mut self, belongs: impl Fn(Cell) -> bool) {
        self.cells.retain(|&cell| {
            self.is_listed[cell.index()] = belongs(cell);
            self.is_listed[cell.index()]
        });
    }
}
