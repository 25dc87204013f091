//! Draws on boards that are too wide for the search.
//!
//! The argument of `potential.rs` needs no search, so it holds on a board of
//! any size. Where lines are long or few, as with whole lines on 20x20, it
//! shows at once that neither side can force a win.

use board::Board;
use square::Place;

use super::arena::OpenLine;
use crate::budget::Meter;

/// The weight of a completed line. Weights are rounded up to a whole number,
/// and the lines of the largest board add far less than this by rounding.
const COMPLETE: u64 = 1 << 40;

/// The weight of one side's lines, in all and through each square.
#[derive(Clone)]
struct Weights {
    total: u64,
    /// In reading order.
    through: Vec<u64>,
}

impl Weights {
    /// The most that the total can be once its owner has moved.
    fn after_a_move(&self) -> u64 {
        self.total + self.through.iter().max().unwrap_or(&0)
    }
}

/// If the potential proves `board` a draw, the moves that it proves to keep the
/// draw, in reading order. It gives up as soon as either side weighs too much.
pub(crate) fn drawing_moves(board: &Board, meter: &mut Meter) -> Option<Vec<Place>> {
    let index = |place| board.size().number_of(place) - 1;
    let mut ours = Weights {
        total: 0,
        through: vec![0; board.size().area()],
    };
    let mut theirs = ours.clone();
    let (us, them) = (board.turn(), board.rules().mark_after(board.turn(), 1));
    for line in board.rules().lines() {
        let Some(open) = OpenLine::read(board, line, meter).ok()? else {
            continue;
        };
        let weight = COMPLETE >> open.gaps.len().min(COMPLETE.ilog2() as usize);
        for (mark, weights) in [(us, &mut ours), (them, &mut theirs)] {
            if open.is_open_to(mark) {
                weights.total += weight;
                open.gaps
                    .iter()
                    .for_each(|&gap| weights.through[index(gap)] += weight);
            }
        }
        if ours.total.max(theirs.total) >= COMPLETE {
            return None;
        }
    }
    // Their heaviest square always holds, since their total is below 1.
    let unchecked = theirs.after_a_move();
    let holds = |&place: &Place| unchecked - theirs.through[index(place)] < COMPLETE;
    (ours.after_a_move() < COMPLETE).then(|| board.free_places().filter(holds).collect())
}
