//! Proofs without search, by Allis's rules for the side that controls zugzwang.
//!
//! With an even number of squares free, the follower can answer each move in a
//! lower row by playing on top of it (*claimeven*). Whenever it has nothing to
//! answer, an odd number are free, so some column offers it an upper square.
//! It never has to play a lower one, and so gets the upper square of each pair:
//!
//! ```text
//!   f f f f    upper      X is to move, and O follows.
//!   m m m m    lower      f: the follower gets it.
//!   f b b f    upper      m: the mover may get it.
//!   m X O m    lower      b: a base, which either may get.
//! ```
//!
//! If that leaves the mover no line, it cannot win. `docs/engine/gravity.md` has the
//! other rules, and why each is sound.

use super::grid::Grid;
use super::mask::Mask;
use super::position::Position;

/// What the follower is to be shown to get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// A draw at least.
    Hold,
    Win,
}

/// Whether following up gets the follower its `aim`, whatever the mover does.
/// `false` says nothing about the position.
#[inline(always)]
pub(super) fn follower_achieves<G: Grid>(grid: G, position: &Position<G::Mask>, aim: Aim) -> bool {
    // A column ends at a threat that the follower is sure to get.
    let threats = position.follower_threats & !position.playable;
    let upper = grid.upper_rows();
    let free = position.free & !grid.above(threats & upper);
    let is_even = position.free_count % 2 == 0;
    if is_even && Plan::new(grid, position, free, upper).achieves(aim) {
        return true;
    }

    // So does a column with an *odd threat*, if its pairs are shifted by one.
    // Each such column changes the number of squares from odd to even or back.
    let odd_threats = threats & free & !upper;
    let odd_threats = odd_threats & !grid.above(odd_threats);
    let wins_with = |ends: G::Mask| {
        let (free, upper) = (free & !grid.above(ends), upper ^ grid.columns_of(ends));
        Plan::new(grid, position, free, upper).achieves(aim)
    };
    if is_even {
        odd_threats.has_several() && wins_with(first_two(odd_threats))
    } else {
        odd_threats.singles().any(wins_with)
    }
}

fn first_two<M: Mask>(set: M) -> M {
    set ^ set.without_first().without_first()
}

/// One way for the follower to share out an even number of free squares.
struct Plan<'position, G: Grid> {
    grid: G,
    position: &'position Position<G::Mask>,
    free: G::Mask,
    /// The playable upper squares, which have no lower square to wait for.
    bases: G::Mask,
    /// The bases where the mover would threaten to complete a column. The
    /// follower answers on top of them (*vertical*), and gives up the next pair.
    verticals: G::Mask,
    /// The squares that the follower gets by claimeven.
    claimed: G::Mask,
}

impl<'position, G: Grid> Plan<'position, G> {
    #[inline(always)]
    fn new(grid: G, position: &'position Position<G::Mask>, free: G::Mask, upper: G::Mask) -> Self {
        let bases = position.playable & upper;
        let mut verticals = bases & free.lowered(1);
        for distance in 1..grid.length() - 1 {
            verticals = verticals & position.mover.raised(distance);
        }
        Plan {
            grid,
            position,
            free,
            bases,
            verticals,
            claimed: free & upper & !bases & !verticals.raised(2),
        }
    }

    #[inline(always)]
    fn achieves(&self, aim: Aim) -> bool {
        let Plan { grid, position, .. } = *self;
        let gives_up_a_threat = self.verticals.raised(2).meets(position.follower_threats);
        let gets_a_line = grid.has_line(position.follower | self.claimed);
        if gives_up_a_threat || (aim == Aim::Win && !gets_a_line) {
            return false;
        }

        let left_to_mover = position.mover | (self.free ^ self.claimed);
        let mut pairs = BasePairs::of(self.bases ^ self.verticals);
        for step in grid.steps() {
            for start in grid.line_starts(left_to_mover, step).singles() {
                let line = grid.lines_from(start, step);
                let is_refuted = (line & line.lowered(1)).meets(self.verticals)
                    || (gets_a_line && self.comes_too_late(line))
                    || pairs.refute(line);
                if !is_refuted {
                    return false;
                }
            }
        }
        true
    }

    /// *Aftereven*: while the columns fill up to the mover's `line`, the
    /// follower completes one of its own.
    fn comes_too_late(&self, line: G::Mask) -> bool {
        let claimed_first = self.claimed & self.grid.below(line);
        self.grid.has_line(self.position.follower | claimed_first)
    }
}

/// *Baseinverse*: the follower answers one base of a pair with the other, so
/// the mover cannot have both.
struct BasePairs<M> {
    unpaired: M,
    /// Few positions have use for more.
    pairs: [M; 3],
}

impl<M: Mask> BasePairs<M> {
    fn of(bases: M) -> BasePairs<M> {
        BasePairs {
            unpaired: bases,
            pairs: [M::NONE; 3],
        }
    }

    /// Whether `line` holds a pair, which is made now if need be.
    fn refute(&mut self, line: M) -> bool {
        for pair in &mut self.pairs {
            if pair.is_empty() {
                let bases = first_two(line & self.unpaired);
                if bases.has_several() {
                    (*pair, self.unpaired) = (bases, self.unpaired ^ bases);
                }
                return bases.has_several();
            }
            if *pair & line == *pair {
                return true;
            }
        }
        false
    }
}
