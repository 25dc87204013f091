//! The solver's transposition table: proved bounds on scores.
//!
//! The solver spends much of its time waiting for this memory, so unlike the
//! engine's common table it fits a bucket into one cache line, and stays small.
//! Most entries took a position or two to prove, and are no loss when they go.
//! With the common table in its place, proofs of 7x6 openings take 1.5 times as long.

use super::key::Key;
use super::mask::Mask;
use super::score::ExactValue;

/// The table grows one shard at a time, so that it never pauses for long.
const SHARDS: usize = 32;

const SLOTS: usize = 3;

/// A shard doubles once it has been written to this many times for each bucket.
const WRITES_PER_BUCKET: usize = 6;

/// The score is at least `lower` and at most `upper`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bounds {
    lower: ExactValue,
    upper: ExactValue,
}

impl Bounds {
    /// What follows when a position does or does not reach `target`.
    pub(super) fn from_answer(target: ExactValue, is_reached: bool) -> Bounds {
        let (lower, upper) = if is_reached {
            (target, ExactValue::BEST)
        } else {
            (ExactValue::WORST, target.just_below())
        };
        Bounds { lower, upper }
    }

    /// Whether the score reaches `target`, if these bounds tell.
    pub(super) fn answer(self, target: ExactValue) -> Option<bool> {
        let is_reached = self.lower >= target;
        (is_reached || self.upper < target).then_some(is_reached)
    }
}

/// No position has the default key, so that marks an empty slot.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bucket<M> {
    keys: [Key<M>; SLOTS],
    bounds: [Bounds; SLOTS],
    /// How many bits the number of positions searched has.
    work: [u8; SLOTS],
}

impl<M: Mask> Bucket<M> {
    fn slot_of(&self, key: Key<M>) -> Option<usize> {
        self.keys.iter().position(|&held| held == key)
    }

    /// *Replacement by work*: the cheapest entry makes room.
    fn insert(&mut self, key: Key<M>, bounds: Bounds, work: u8) {
        if let Some(slot) = self.slot_of(key) {
            let held = &mut self.bounds[slot];
            held.lower = held.lower.max(bounds.lower);
            held.upper = held.upper.min(bounds.upper);
            self.work[slot] = self.work[slot].max(work);
        } else if let Some(slot) = (0..SLOTS).min_by_key(|&slot| self.work[slot]) {
            (self.keys[slot], self.bounds[slot], self.work[slot]) = (key, bounds, work);
        }
    }
}

#[derive(Debug, Default)]
struct Shard<M> {
    buckets: Vec<Bucket<M>>,
    writes: usize,
}

impl<M: Mask> Shard<M> {
    /// Scales the upper half of `hash` to the number of buckets.
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    fn insert(&mut self, key: Key<M>, bounds: Bounds, work: u8) {
        let index = self.index(key.hash());
        if let Some(bucket) = self.buckets.get_mut(index) {
            bucket.insert(key, bounds, work);
        }
    }

    #[cold]
    fn resize(&mut self, size: usize) {
        for old in std::mem::replace(&mut self.buckets, vec![Bucket::default(); size]) {
            for slot in (0..SLOTS).filter(|&slot| old.keys[slot] != Key::default()) {
                self.insert(old.keys[slot], old.bounds[slot], old.work[slot]);
            }
        }
    }
}

/// Bounds by position. It starts with no memory at all.
#[derive(Debug)]
pub(super) struct BoundsTable<M> {
    shards: [Shard<M>; SHARDS],
    max_buckets: usize,
}

impl<M: Mask> BoundsTable<M> {
    /// An empty table that may grow to `bytes`.
    pub(super) fn within(bytes: usize) -> BoundsTable<M> {
        BoundsTable {
            shards: std::array::from_fn(|_| Shard::default()),
            // One shard's worth is left for the copy made while growing.
            max_buckets: bytes / (SHARDS + 1) / size_of::<Bucket<M>>(),
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key<M>) -> Option<Bounds> {
        let hash = key.hash();
        let shard = &self.shards[hash as usize % SHARDS];
        let bucket = shard.buckets.get(shard.index(hash))?;
        Some(bucket.bounds[bucket.slot_of(key)?])
    }

    /// Adds `bounds`, which took `nodes` positions, to what is known of `key`.
    pub(super) fn insert(&mut self, key: Key<M>, bounds: Bounds, nodes: u64) {
        let shard = &mut self.shards[key.hash() as usize % SHARDS];
        let size = shard.buckets.len();
        shard.writes += 1;
        if shard.writes > WRITES_PER_BUCKET * size && size < self.max_buckets {
            shard.resize((2 * size).max(4).min(self.max_buckets));
        }
        shard.insert(key, bounds, (u64::BITS - nodes.leading_zeros()) as u8);
    }
}
