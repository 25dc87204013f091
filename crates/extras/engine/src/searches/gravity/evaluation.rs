//! An opinion of a position, for when no proof is in reach.
//!
//! Most games are decided when the columns fill up, and then each side gets
//! every other row. So a threat, or the makings of one, is worth far more in
//! its owner's rows. On 7x6 those are the odd rows for the first player and
//! the even rows for the second.

use super::grid::Grid;
use super::mask::Mask;
use super::position::Position;

/// The lead of a side that is clearly ahead.
pub(super) const CLEAR_LEAD: i16 = 100;

/// What a side's threats are worth.
struct ThreatWorth {
    /// The first in its own rows, with none like it of the other side's beneath.
    decisive: i16,
    /// Each in its own rows.
    own_row: i16,
    /// Each in the other side's rows.
    other_row: i16,
}

/// One odd threat beats even threats in other columns.
const WITH_LOWER_ROWS: ThreatWorth = ThreatWorth {
    decisive: 80,
    own_row: 30,
    other_row: 15,
};

/// This side needs two odd threats to win by them, but one may save it.
const WITH_UPPER_ROWS: ThreatWorth = ThreatWorth {
    decisive: 40,
    own_row: 25,
    other_row: 30,
};

/// For each open line with a mark on it, and again for a second mark.
const BEGUN_LINE: i16 = 6;
/// Added for a begun line that needs nothing high up in the other side's rows.
const LINE_IN_OWN_ROWS: i16 = 6;

/// How far the mover is ahead.
pub(super) fn lead<G: Grid>(grid: G, position: &Position<G::Mask>) -> i16 {
    let rows = position.mover_rows(grid);
    let mover = Side {
        marks: position.mover,
        threats: position.mover_threats,
        rows,
    };
    let follower = Side {
        marks: position.follower,
        threats: position.follower_threats,
        rows: grid.squares() ^ rows,
    };
    mover.worth(grid, position, &follower) - follower.worth(grid, position, &mover)
}

struct Side<M> {
    marks: M,
    threats: M,
    rows: M,
}

impl<M: Mask> Side<M> {
    #[inline(always)]
    fn worth(&self, grid: impl Grid<Mask = M>, position: &Position<M>, other: &Side<M>) -> i16 {
        let reachable = position.reachable(grid);
        let not_undercut = reachable & !grid.above(other.threats & other.rows);
        let worth = if self.rows == grid.upper_rows() {
            WITH_UPPER_ROWS
        } else {
            WITH_LOWER_ROWS
        };
        let threats = self.threats & reachable;
        let mut total = worth.own_row * (threats & self.rows).count() as i16
            + worth.other_row * (threats & !self.rows).count() as i16
            + worth.decisive * i16::from(threats.meets(self.rows & not_undercut));

        let within_grasp = self.marks | (not_undercut & (self.rows | position.playable));
        let [across, falling, rising, _] = grid.steps();
        for step in [across, falling, rising] {
            // Each line is counted at its first square.
            let (mut one_mark, mut two_marks) = (M::NONE, M::NONE);
            for distance in 0..grid.length() {
                let marks = self.marks.lowered(distance * step);
                two_marks = two_marks | (one_mark & marks);
                one_mark = one_mark | marks;
            }
            let begun = grid.line_starts(self.marks | reachable, step) & one_mark;
            let in_own_rows = begun & grid.line_starts(within_grasp, step);
            total += BEGUN_LINE * (begun.count() + (begun & two_marks).count()) as i16
                + LINE_IN_OWN_ROWS * in_own_rows.count() as i16;
        }
        total
    }
}
