//! Proves draws on boards of any size by pairing, for standard rules and two seats.
//!
//! Set empty squares in pairs, so that each line that the attacker could still
//! complete holds a whole pair. The defender answers a mark in a pair by taking
//! its partner, and so gets a mark into every line. If each side has such a
//! pairing, the game is a draw.
//!
//! `tiling` knows a pattern for nine or more in a row, `layout` fits it to the
//! board in hand, and `check` checks the result against that board's lines.

mod check;
mod layout;
#[cfg(test)]
mod tests;
mod tiling;

use board::Board;
use square::Place;

use self::check::{Partners, STEPS_PER_NODE, unguarded};
use self::layout::Layout;
use crate::base::{Cell, Meter, Seat, Spent, marks_by_age, sort};
use crate::shapes::FlatBoard;

/// If pairings prove the unfinished `board` a draw, the moves that they prove
/// to keep the draw, in order. There is at least one.
pub(crate) fn drawing_moves(board: &Board, meter: &mut Meter) -> Option<Vec<Place>> {
    let (flat, us) = (copy(board, meter).ok()?, board.turn().seat());
    // It is our move, so their pairing must hold as it stands.
    let [_, theirs] = pairings(&flat, 1 - us, meter)?;
    if unguarded(&flat, 1 - us, &theirs).next().is_some() {
        return None;
    }
    let ours = pairings(&flat, us, meter)?;
    let cells = ours
        .iter()
        .flat_map(|partners| completing_moves(&flat, us, partners));
    let mut places: Vec<Place> = cells.map(|cell| cell.place(board.size())).collect();
    sort::places(&mut places);
    (!places.is_empty()).then_some(places)
}

fn copy(board: &Board, meter: &mut Meter) -> Result<FlatBoard, Spent> {
    let mut flat = FlatBoard::empty(board.rules(), FlatBoard::SQUARES_PER_NODE, meter)?;
    for (place, mark) in marks_by_age(board) {
        meter.spend(1)?;
        flat.set(Cell::at(place, board.size()), Some(mark.seat()));
    }
    Ok(flat)
}

/// Two tries at a pairing for `defender`: the plain pattern, and that repaired.
fn pairings(flat: &FlatBoard, defender: Seat, meter: &mut Meter) -> Option<[Partners; 2]> {
    let mut layout = Layout::new(flat, defender, meter).ok()??;
    let plain = layout.partners();
    layout.repair(meter).ok()?;
    // This pays for checking them.
    meter
        .spend((32 * flat.area() / STEPS_PER_NODE) as u64)
        .ok()?;
    Some([plain, layout.partners()])
}

/// Our moves after which `partners` guards every line: those that lie on all the
/// lines that it does not guard yet.
fn completing_moves(flat: &FlatBoard, us: Seat, partners: &Partners) -> Vec<Cell> {
    let mut cells: Vec<Cell> = flat.free_cells().collect();
    for line in unguarded(flat, us, partners) {
        cells.retain(|cell| line.contains(cell));
        if cells.is_empty() {
            break;
        }
    }
    cells
}
