//! A position as masks, seen by the side to move.
//!
//! The engine's flat board would not do, for every rule here reads all squares at
//! once. The general search, which plays on that, takes over 200 times as long to
//! prove 5x5 a draw.

use board::Board;

use super::grid::Grid;
use super::mask::Mask;

/// The marks and threats of the *mover* and of the *follower*, who moves next.
/// A *threat* is a free square that would complete a line, however high up.
///
/// Nothing here counts marks, so a position that was set up with uneven
/// numbers of them is like any other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position<M> {
    pub(super) mover: M,
    pub(super) follower: M,
    pub(super) mover_threats: M,
    pub(super) follower_threats: M,
    pub(super) free: M,
    /// The lowest free square of each column.
    pub(super) playable: M,
    pub(super) free_count: u8,
}

impl<M: Mask> Position<M> {
    pub(super) fn of(grid: impl Grid<Mask = M>, board: &Board) -> Position<M> {
        let (mut mover, mut follower) = (M::NONE, M::NONE);
        for place in board.size().places() {
            match board.mark_at(place) {
                Some(mark) if mark == board.turn() => mover = mover | grid.square_at(place),
                Some(_) => follower = follower | grid.square_at(place),
                None => {}
            }
        }
        Position::with_marks(grid, mover, follower)
    }

    pub(super) fn with_marks(grid: impl Grid<Mask = M>, mover: M, follower: M) -> Position<M> {
        let free = grid.squares() ^ mover ^ follower;
        Position {
            mover,
            follower,
            mover_threats: grid.threats(mover, free),
            follower_threats: grid.threats(follower, free),
            free,
            playable: ((mover | follower) + grid.floor()) & free,
            free_count: free.count() as u8,
        }
    }

    /// The position once the mover has played `square`.
    #[inline(always)]
    pub(super) fn after(&self, grid: impl Grid<Mask = M>, square: M) -> Position<M> {
        let (marks, free) = (self.mover | square, self.free ^ square);
        Position {
            mover: self.follower,
            follower: marks,
            mover_threats: self.follower_threats & free,
            follower_threats: grid.threats(marks, free),
            free,
            playable: (self.playable | square.raised(1)) & free,
            free_count: self.free_count - 1,
        }
    }

    /// The moves that win at once.
    pub(super) fn winning_moves(&self) -> M {
        self.playable & self.mover_threats
    }

    /// The moves after which the follower cannot win at once: they block its
    /// threat if one is playable, and do not lie just under another.
    #[inline(always)]
    pub(super) fn safe_moves(&self) -> M {
        let blocks = self.playable & self.follower_threats;
        let moves = if blocks.is_empty() {
            self.playable
        } else if blocks.has_several() {
            M::NONE
        } else {
            blocks
        };
        moves & !self.follower_threats.lowered(1)
    }

    /// The free squares that play can reach. It never gets past a square that
    /// both sides threaten.
    pub(super) fn reachable(&self, grid: impl Grid<Mask = M>) -> M {
        self.free & !grid.above(self.mover_threats & self.follower_threats)
    }

    /// The rows that fall to the mover if the columns fill up one by one.
    pub(super) fn mover_rows(&self, grid: impl Grid<Mask = M>) -> M {
        if self.free_count % 2 == 1 {
            grid.upper_rows()
        } else {
            grid.squares() ^ grid.upper_rows()
        }
    }
}
