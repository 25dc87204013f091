//! Remembers proofs, so that a position reached twice is solved once.
//!
//! An entry holds its whole [`Key`], and the hash only says where to look. A
//! collision can push a proof out, but never passes one off as another's.

use super::key::Key;
use super::position::Position;
use super::proof::Proof;
use super::symmetry::Symmetry;
use crate::base::{Table, table};

/// Where the proof of a position is filed. All its mirror images share the key.
#[derive(Debug)]
pub(super) struct Address {
    key: Key,
    /// The symmetry that turns the position into the image that is filed.
    symmetry: Option<usize>,
}

impl Address {
    pub(super) fn key(&self) -> &Key {
        &self.key
    }
}

/// A proof as it is filed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) key: Key,
    proof: Proof,
    work: u32,
}

impl table::Entry for Entry {
    type Key = Key;

    fn hash(key: Key) -> u64 {
        key.hash()
    }

    fn key(&self) -> Key {
        self.key
    }

    fn worth(&self) -> u32 {
        self.work
    }
}

/// The proofs of one search.
#[derive(Debug)]
pub(super) struct Proofs {
    symmetries: Vec<Symmetry>,
    entries: Table<Entry>,
}

impl Proofs {
    /// An empty table that may grow to `bytes`.
    pub(super) fn new(symmetries: Vec<Symmetry>, bytes: usize) -> Proofs {
        Proofs {
            symmetries,
            entries: Table::within(bytes),
        }
    }

    pub(super) fn address(&self, position: &Position) -> Address {
        let (key, symmetry) = Key::least(position, &self.symmetries);
        Address { key, symmetry }
    }

    pub(super) fn get(&self, address: &Address) -> Option<Proof> {
        let Address { key, symmetry } = *address;
        let proof = self.entries.get(key)?.proof;
        Some(symmetry.map_or(proof, |index| self.symmetries[index].undo(proof)))
    }

    /// The entry for the proof of a position at `address`, which took so much `work`.
    pub(super) fn entry(&self, address: &Address, proof: Proof, work: u64) -> Entry {
        let Address { key, symmetry } = *address;
        let proof = symmetry.map_or(proof, |index| self.symmetries[index].apply(proof));
        let work = u32::try_from(work).unwrap_or(u32::MAX);
        Entry { key, proof, work }
    }

    pub(super) fn put(&mut self, entry: Entry) {
        self.entries.put(entry);
    }

    /// Turns `position` into the image that is filed at its `address`.
    pub(super) fn turn(&self, position: &mut Position, address: &Address) {
        if let Some(index) = address.symmetry {
            let lines = position.attack.iter_mut().chain(&mut position.defence);
            for squares in lines.chain([&mut position.free]) {
                *squares = self.symmetries[index].image(*squares);
            }
        }
    }

    /// The proof of a [turned](Self::turn) position, turned back.
    pub(super) fn turned_back(&self, address: &Address, proof: Proof) -> Proof {
        let undo = |index: usize| self.symmetries[index].undo(proof);
        address.symmetry.map_or(proof, undo)
    }
}
