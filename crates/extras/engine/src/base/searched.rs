//! What an alpha-beta search keeps in its table.

use super::score::{Score, Window};
use super::table::{Entry, Layout};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Lower,
    Exact,
    Upper,
}

impl Bound {
    /// What `score` is, if a search with this `window` gave it.
    pub(crate) fn of(score: Score, window: Window) -> Bound {
        match score {
            _ if score >= window.beta => Bound::Lower,
            _ if score > window.alpha => Bound::Exact,
            _ => Bound::Upper,
        }
    }
}

/// What a search of one position found. `depth` is in that search's own units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Searched<Key, Move> {
    pub(crate) key: Key,
    pub(crate) depth: i16,
    pub(crate) score: Score,
    pub(crate) bound: Bound,
    pub(crate) best: Move,
}

impl<Key, Move> Searched<Key, Move> {
    /// Whether its score will do for a search of `depth` with this `window`. A proof
    /// will at any depth.
    #[inline]
    pub(crate) fn answers(&self, depth: i16, window: Window) -> bool {
        let (score, is_deep) = (self.score, self.depth >= depth);
        match self.bound {
            Bound::Lower => score >= window.beta && (is_deep || score.is_win()),
            Bound::Exact => is_deep || score.proved().is_some(),
            Bound::Upper => score <= window.alpha && (is_deep || score.is_loss()),
        }
    }
}

/// Such a table tells positions apart by [their hash](super::zobrist) alone.
impl<Move: Copy> Entry for Searched<u64, Move> {
    type Key = u64;
    const LAYOUT: Layout = Layout::Direct;

    fn hash(key: u64) -> u64 {
        key
    }

    fn key(&self) -> u64 {
        self.key
    }

    /// The layout leaves no choice of what to forget.
    fn worth(&self) -> u32 {
        0
    }
}
