//! The positions that df-pn has begun and not finished.
//!
//! Each is filed under its whole [`Key`], for it holds part of a proof: the
//! moves that are refuted already. Forgetting one only loses that work.

use std::collections::HashMap;

use super::effort::Effort;
use super::key::Key;
use super::options::Options;
use super::squares::Spot;

/// A position whose answer is still sought.
#[derive(Clone, Debug)]
pub(super) struct Branching {
    pub(super) options: Options,
    /// Each untried move, and what it was last thought to need.
    pub(super) moves: Vec<(Spot, Effort)>,
    /// How many positions it has taken so far.
    pub(super) work: u64,
}

impl Branching {
    /// Its slot counts four times, for a map has room to spare and is copied
    /// as it grows.
    fn bytes(&self) -> usize {
        4 * size_of::<(Key, Branching)>() + self.moves.capacity() * size_of::<(Spot, Effort)>()
    }
}

/// Unfinished positions, within a limit on memory. Each holds a list, which the common
/// table cannot.
#[derive(Debug)]
pub(super) struct Frontier {
    branchings: HashMap<Key, Branching>,
    bytes: usize,
    max_bytes: usize,
}

impl Frontier {
    pub(super) fn new(max_bytes: usize) -> Frontier {
        Frontier {
            branchings: HashMap::new(),
            bytes: 0,
            max_bytes,
        }
    }

    pub(super) fn take(&mut self, key: &Key) -> Option<Branching> {
        let branching = self.branchings.remove(key)?;
        self.bytes -= branching.bytes();
        Some(branching)
    }

    /// A position on which no move has been tried is as quick to make again, and is not kept.
    pub(super) fn put(&mut self, key: Key, branching: Branching) {
        if branching.work > 0 {
            self.bytes += branching.bytes();
            let replaced = self.branchings.insert(key, branching);
            self.bytes -= replaced.map_or(0, |it| it.bytes());
        }
        if self.bytes > self.max_bytes {
            self.thin_out();
        }
    }

    /// Takes another thread's `branching`, unless this one has put more work into its own.
    pub(super) fn catch_up(&mut self, key: Key, branching: Branching) {
        let own = self.take(&key).filter(|own| own.work > branching.work);
        self.put(key, own.unwrap_or(branching));
    }

    /// Forgets those that took least work, until half of the room is free.
    fn thin_out(&mut self) {
        let mut least_work = 1;
        while self.bytes > self.max_bytes / 2 {
            least_work *= 4;
            self.branchings.retain(|_, it| it.work >= least_work);
            self.bytes = self.branchings.values().map(Branching::bytes).sum();
        }
    }
}
