//! The check that a pairing guards a board's lines.

use crate::base::{Cell, Seat};
use crate::shapes::FlatBoard;

/// This many steps along a line take about as long as one position of a search.
pub(super) const STEPS_PER_NODE: usize = 128;

/// By square, the square that it is paired with.
pub(super) type Partners = Vec<Option<Cell>>;

/// The lines that hold neither a mark of `defender` nor a pair of empty
/// squares. The proof rests on this alone, however `partners` was found.
pub(super) fn unguarded<'a>(
    board: &'a FlatBoard,
    defender: Seat,
    partners: &Partners,
) -> impl Iterator<Item = &'a [Cell]> {
    let is_pair = move |two: &[Cell]| {
        let is_half = |one: Cell, other| board.is_free(one) && partners[one.index()] == Some(other);
        is_half(two[0], two[1]) && is_half(two[1], two[0])
    };
    let axes = board.axes().iter();
    let lines =
        axes.flat_map(|axis| Cell::all(board.area()).filter_map(|cell| axis.line_from(cell)));
    lines.filter(move |line| {
        !line.windows(2).any(is_pair)
            && line.iter().all(|&cell| board.owner(cell) != Some(defender))
    })
}
