//! Remembers the lines for which no pairing was found.
//!
//! A pairing depends on the attacker's gaps alone, and the same gaps come up again and
//! again: after a glance, after other moves of the defender, and after the same moves in
//! another order. They are known by a hash. If two shared one, a pairing would be
//! missed, which only costs time.

use super::position::{Position, Role};
use crate::base::{Table, table, zobrist};

/// The attacker's gaps in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gaps(u64);

impl Gaps {
    pub(super) fn of(position: &Position) -> Gaps {
        let lines = position.gaps(Role::Attacker);
        let hashes = lines.map(|gaps| zobrist::of_words([gaps.bits()]));
        Gaps(hashes.fold(0, |all, hash| all.rotate_left(1) ^ hash))
    }
}

/// A search for a pairing that found none, after so many `tries`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Failure {
    pub(super) gaps: Gaps,
    pub(super) tries: u8,
}

/// The latest failures.
pub(super) type Unpaired = Table<Failure>;

impl table::Entry for Failure {
    type Key = Gaps;
    const LAYOUT: table::Layout = table::Layout::Direct;

    fn hash(gaps: Gaps) -> u64 {
        gaps.0
    }

    fn key(&self) -> Gaps {
        self.gaps
    }

    /// The layout leaves no choice of what to forget.
    fn worth(&self) -> u32 {
        0
    }
}
