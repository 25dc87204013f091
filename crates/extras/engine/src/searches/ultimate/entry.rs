//! What the table keeps of a position that has been searched.

use super::score::{Score, Window};
use crate::base::table::{Entry, Layout};
use crate::base::ultimate::Move;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    AtLeast,
    Exactly,
    AtMost,
}

impl Bound {
    /// What `score` is, if a search with this `window` gave it.
    pub(super) fn of(score: Score, window: Window) -> Bound {
        match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score > window.alpha => Bound::Exactly,
            _ => Bound::AtMost,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Searched {
    pub(super) key: u64,
    pub(super) best: Move,
    pub(super) score: Score,
    pub(super) bound: Bound,
    /// In sixteenths of a ply.
    pub(super) depth: u16,
}

impl Searched {
    pub(super) fn sixteenths(depth: f32) -> u16 {
        (16.0 * depth) as u16
    }

    /// Whether its score will do for a search of `depth` with the shut `window`.
    pub(super) fn answers(&self, depth: f32, window: Window) -> bool {
        let useless = if self.score >= window.beta {
            Bound::AtMost
        } else {
            Bound::AtLeast
        };
        let is_deep = self.depth >= Searched::sixteenths(depth);
        let is_proof = self.score.proof().is_some()
            && (self.score >= window.beta) == (self.score.points() > 0);
        self.bound != useless && (is_deep || is_proof)
    }
}

impl Entry for Searched {
    type Key = u64;
    const LAYOUT: Layout = Layout::Direct;

    fn hash(key: u64) -> u64 {
        key
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn worth(&self) -> u32 {
        self.depth.into()
    }
}
