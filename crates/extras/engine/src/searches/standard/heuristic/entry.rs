//! What alpha-beta keeps in its table, which tells positions apart by
//! [their hash](crate::base::zobrist) alone.

use crate::base::{Cell, table};
use crate::shapes::Evaluation;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Exact,
    Upper,
}

/// What a search of one position found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) hash: u64,
    pub(super) depth: i16,
    pub(super) score: Evaluation,
    pub(super) bound: Bound,
    pub(super) best: Cell,
}

impl Entry {
    /// Whether this answers a search of `depth` between `alpha` and `beta`.
    pub(super) fn settles(&self, depth: i16, alpha: Evaluation, beta: Evaluation) -> bool {
        let is_enough = match self.bound {
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
            Bound::Upper => self.score <= alpha,
        };
        self.score.proved().is_some() || (self.depth >= depth && is_enough)
    }

    /// Whether it shows that `estimate` is wrong.
    pub(super) fn contradicts(&self, estimate: Evaluation) -> bool {
        match self.bound {
            Bound::Lower => self.score > estimate,
            Bound::Exact => true,
            Bound::Upper => self.score < estimate,
        }
    }
}

impl table::Entry for Entry {
    type Key = u64;
    const LAYOUT: table::Layout = table::Layout::Direct;

    fn hash(key: u64) -> u64 {
        key
    }

    fn key(&self) -> u64 {
        self.hash
    }

    /// The layout leaves no choice of what to forget.
    fn worth(&self) -> u32 {
        0
    }
}
