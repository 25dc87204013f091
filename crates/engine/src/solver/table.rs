//! Remembers proofs, so that a position reached twice is solved once.
//!
//! An entry holds its whole [`Key`], and the hash only says where to look. A
//! collision can push a proof out, but never passes one off as another's.
//!
//! The table is split into shards that start empty and double one at a time.
//! A small game allocates next to nothing, and growing never pauses the search
//! for long or needs room for two copies of everything.

use super::arena::Side;
use super::position::{Limit, Position, Role};
use super::proof::Proof;
use super::squares::Squares;
use super::symmetry::Symmetry;

const SHARDS: usize = 64;

/// All that the answer to a position depends on.
///
/// The open lines of a role are the arena's lines that lie within its set, give
/// or take lines that were dropped for making no difference. Marks that are on
/// no open line are left out, so positions that differ only in those are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    /// The free squares, those on the attacker's lines, and the defender's.
    sets: [Squares; 3],
    attacker: Side,
    turn: Role,
    limit: Limit,
}

impl Key {
    /// The least key among the images of `position`, and the symmetry that
    /// leads to it, if that takes one.
    pub(super) fn of<'a>(
        position: &Position,
        symmetries: &'a [Symmetry],
    ) -> (Key, Option<&'a Symmetry>) {
        let covered = |lines: &[Squares]| lines.iter().copied().collect();
        let plain = [
            position.free,
            covered(&position.attack),
            covered(&position.defence),
        ];
        let (mut sets, mut used) = (plain, None);
        for symmetry in symmetries {
            if symmetry.image(position.free) <= sets[0] {
                let image = plain.map(|set| symmetry.image(set));
                if image < sets {
                    (sets, used) = (image, Some(symmetry));
                }
            }
        }
        let key = Key {
            sets,
            attacker: position.attacker,
            turn: position.turn,
            limit: position.limit,
        };
        (key, used)
    }

    fn hash(&self) -> u64 {
        let limit = match self.limit {
            Limit::Within(marks) => u64::from(marks) + 1,
            Limit::Ever => 0,
        };
        let seed = limit << 2 | (self.attacker as u64) << 1 | self.turn as u64;
        self.sets.iter().fold(seed << 56, |hash, set| {
            let product = u128::from(hash ^ set.bits()) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        })
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: Key,
    proof: Proof,
    /// How many positions the proof took. The cheapest is forgotten first.
    work: u32,
}

type Bucket = [Option<Entry>; 4];

#[derive(Clone, Debug, Default)]
struct Shard {
    buckets: Vec<Bucket>,
    stored: usize,
}

/// The proofs of one search.
#[derive(Debug)]
pub(super) struct Table {
    shards: Vec<Shard>,
    most_buckets: usize,
}

impl Table {
    /// An empty table that will never take more than `bytes`.
    pub(super) fn new(bytes: usize) -> Table {
        Table {
            shards: vec![Shard::default(); SHARDS],
            // One shard's worth is left for the copy made while growing.
            most_buckets: bytes / (SHARDS + 1) / size_of::<Bucket>(),
        }
    }

    pub(super) fn get(&self, key: &Key) -> Option<Proof> {
        let hash = key.hash();
        let shard = &self.shards[hash as usize % SHARDS];
        let mut entries = shard.buckets.get(shard.index(hash))?.iter().flatten();
        entries
            .find(|entry| entry.key == *key)
            .map(|entry| entry.proof)
    }

    pub(super) fn insert(&mut self, key: Key, proof: Proof, work: u64) {
        let shard = &mut self.shards[key.hash() as usize % SHARDS];
        let size = shard.buckets.len();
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
