//! Where renju's fouls give a short win that the shapes alone do not show. There the
//! search must look at more moves before it may say "no win in two", or "in three".

use crate::base::Cell;
use crate::shapes::{Duel, Shape, Threat};

/// With more empty squares than this, Black is taken to have a move that does it no harm.
const CROWDED: usize = 32;

/// Whether the seat `turns` from now might win in two with no fork: by a four that Black
/// may not block, or by leaving Black no move that is allowed.
pub(super) fn may_be_forced(duel: &Duel, turns: usize) -> bool {
    duel.is_restricted(1 - turns)
        && (duel.prospects(turns).has(Threat::Four) || duel.free_count() <= CROWDED)
}

/// Whether a move that makes no three might win in three, by changing what is forbidden.
pub(super) fn may_be_changed(duel: &Duel) -> bool {
    let mut fours = duel.mover().fours(Threat::Four);
    if duel.is_restricted(0) {
        fours.any(|four| duel.mover().lines_making(four, Shape::OpenFour) > 0)
    } else {
        // Only whether a three is a true one can turn on a stone outside its line.
        let has_threes = |block: Cell| duel.rival().lines_making(block, Shape::OpenThree) > 1;
        duel.is_restricted(1)
            && (duel.free_count() <= CROWDED
                || fours.any(|four| duel.winning_after(four, 0).any(has_threes)))
    }
}
