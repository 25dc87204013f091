//! Remembers proofs, so that a position reached twice is solved once.
//!
//! An entry holds its whole [`Key`], and the hash only says where to look. A
//! collision can push a proof out, but never passes one off as another's.
//!
//! The table is split into shards that start empty and double one at a time.
//! A small game allocates next to nothing, and growing never pauses the search
//! for long or needs room for two copies of everything.

use super::key::Key;
use super::position::Position;
use super::proof::Proof;
use super::symmetry::Symmetry;

const SHARDS: usize = 64;

/// Where the proof of a position is filed. All its mirror images share the key.
#[derive(Debug)]
pub(super) struct Address {
    key: Key,
    /// The symmetry that turns the position into the image that is filed.
    symmetry: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: Key,
    proof: Proof,
    /// How many positions the proof took. The cheapest is forgotten first.
    work: u32,
}

/// The entries that one hash may use.
type Bucket = [Option<Entry>; 4];

#[derive(Clone, Debug, Default)]
struct Shard {
    buckets: Vec<Bucket>,
    stored: usize,
}

/// The proofs of one search.
#[derive(Debug)]
pub(super) struct Table {
    symmetries: Vec<Symmetry>,
    shards: Vec<Shard>,
    most_buckets: usize,
}

impl Table {
    /// An empty table whose entries will never take more than `bytes`.
    pub(super) fn new(symmetries: Vec<Symmetry>, bytes: usize) -> Table {
        Table {
            symmetries,
            shards: vec![Shard::default(); SHARDS],
            // One shard's worth is left for the copy made while growing.
            most_buckets: bytes / (SHARDS + 1) / size_of::<Bucket>(),
        }
    }

    pub(super) fn address(&self, position: &Position) -> Address {
        let (key, symmetry) = Key::least(position, &self.symmetries);
        Address { key, symmetry }
    }

    pub(super) fn get(&self, address: &Address) -> Option<Proof> {
        let hash = address.key.hash();
        let shard = &self.shards[hash as usize % SHARDS];
        let mut entries = shard.buckets.get(shard.index(hash))?.iter().flatten();
        let proof = entries.find(|entry| entry.key == address.key)?.proof;
        Some(
            address
                .symmetry
                .map_or(proof, |index| self.symmetries[index].undo(proof)),
        )
    }

    pub(super) fn insert(&mut self, address: &Address, proof: Proof, work: u64) {
        let Address { key, symmetry } = *address;
        let proof = symmetry.map_or(proof, |index| self.symmetries[index].apply(proof));
        let shard = &mut self.shards[key.hash() as usize % SHARDS];
        let size = shard.buckets.len();
        // It grows when half full, before many buckets overflow.
        if shard.stored >= 2 * size && size < self.most_buckets {
            shard.resize((2 * size).clamp(1, self.most_buckets));
        }
        let work = u32::try_from(work).unwrap_or(u32::MAX);
        shard.insert(Entry { key, proof, work });
    }
}

impl Shard {
    /// Scales the upper half of `hash` to the number of buckets.
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.key.hash());
        let slots = self.buckets.get_mut(index).into_iter().flatten();
        if let Some(slot) = slots.min_by_key(|slot| slot.as_ref().map(|held| held.work)) {
            self.stored += usize::from(slot.is_none());
            *slot = Some(entry);
        }
    }

    fn resize(&mut self, size: usize) {
        let old = std::mem::replace(&mut self.buckets, vec![Bucket::default(); size]);
        self.stored = 0;
        for entry in old.into_iter().flatten().flatten() {
            self.insert(entry);
        }
    }
}
