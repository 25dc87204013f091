//! Draws on boards that are too wide for the search.
//!
//! The argument of `potential.rs` needs no search, so it holds on a board of
//! any size. Where lines are long or few, as with whole lines on 20x20, it
//! shows at once that neither side can force a win.

use board::Board;
use square::Place;

use super::arena::{OpenLine, lines};
use super::potential::Potential;
use crate::base::Meter;

/// If the potential proves `board` a draw, the moves that it proves to keep the
/// draw, in reading order. It gives up as soon as either side weighs too much.
pub(crate) fn drawing_moves(board: &Board, meter: &mut Meter) -> Option<Vec<Place>> {
    let index = |place| board.size().number_of(place) - 1;
    let mut ours = Potential::empty(vec![0; board.size().area()]);
    let mut theirs = ours.clone();
    let (us, them) = (board.turn(), board.rules().mark_after(board.turn(), 1));
    for line in lines(board.rules()) {
        let Some(open) = OpenLine::read(board, line, meter).ok()? else {
            continue;
        };
        for (mark, potential) in [(us, &mut ours), (them, &mut theirs)] {
            if open.is_open_to(mark) {
                potential.add_line(open.gaps.len(), open.gaps.iter().copied().map(index));
            }
            if !potential.is_too_low() {
                return None;
            }
        }
    }
    if !ours.stays_too_low(ours.heaviest(), 0) {
        return None;
    }
    // Their heaviest square always holds, since their total is below 1.
    let reply = theirs.heaviest();
    let holds = |&place: &Place| theirs.stays_too_low(reply, theirs.through(index(place)));
    Some(board.free_places().filter(holds).collect())
}
