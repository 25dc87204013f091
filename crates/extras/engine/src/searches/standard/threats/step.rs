//! A move, or the null move.

use crate::base::Cell;

/// What the side to move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Pass,
    Mark(Cell),
}

impl Step {
    pub(super) fn cell(self) -> Option<Cell> {
        match self {
            Step::Pass => None,
            Step::Mark(cell) => Some(cell),
        }
    }
}
