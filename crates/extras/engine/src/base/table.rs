//! The transposition table: it remembers positions, which many orders of moves
//! lead to.
//!
//! It is split into shards that start empty and double one at a time. A small
//! game allocates next to nothing, and growing never pauses the search for
//! long or needs room for two copies of everything.

/// What a [`Table`] needs to know about its entries.
pub(crate) trait Entry: Copy {
    /// What tells one position from another.
    type Key: Copy + PartialEq;

    const LAYOUT: Layout = Layout::Buckets;

    /// Says where to look. Two keys may share a hash.
    fn hash(key: Self::Key) -> u64;

    fn key(&self) -> Self::Key;

    /// Where there is no room, the entry that is worth least is forgotten.
    fn worth(&self) -> u32;
}

/// Which slots an entry may use. That decides how soon a table forgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// One slot, which the newest entry takes. It suits a search whose old
    /// results go stale. There is one shard, so the table should be small.
    Direct,
    /// One of a bucket of four.
    Buckets,
    /// One of eight in a row, and the shard grows when all are taken. So next to
    /// nothing is forgotten until the memory is used up.
    Probing,
}

impl Layout {
    fn shards(self) -> usize {
        match self {
            Layout::Direct => 1,
            Layout::Buckets => 64,
            Layout::Probing => 256,
        }
    }

    /// The slots of a shard that has just had its first entry.
    fn fewest_slots(self) -> usize {
        match self {
            Layout::Direct => 1024,
            Layout::Buckets => 4,
            Layout::Probing => 16,
        }
    }

    /// The slots of the largest shard that has `room` for so many.
    fn max_slots(self, room: usize) -> usize {
        let room = room.max(self.fewest_slots());
        match self {
            Layout::Direct => 1 << room.ilog2(),
            Layout::Buckets => room / 4 * 4,
            Layout::Probing => room,
        }
    }

    /// Which of a shard's `slots` are for `hash`.
    fn window(self, hash: u64, slots: usize) -> impl Iterator<Item = usize> {
        // The lower bits have chosen the shard, if there was a choice.
        let scaled = |count: usize| (((hash >> 32) * count as u64) >> 32) as usize;
        let (first, count) = match self {
            Layout::Direct => (hash as usize & slots.wrapping_sub(1), 1),
            Layout::Buckets => (4 * scaled(slots / 4), 4),
            Layout::Probing => (scaled(slots), 8),
        };
        let window = (0..count.min(slots)).map(move |step| first + step);
        window.map(move |slot| if slot < slots { slot } else { slot - slots })
    }
}

#[derive(Clone, Debug)]
struct Shard<E> {
    slots: Vec<Option<E>>,
    stored: usize,
}

/// Entries by key, within a limit on memory.
#[derive(Debug)]
pub(crate) struct Table<E> {
    shards: Vec<Shard<E>>,
    max_slots: usize,
}

impl<E: Entry> Table<E> {
    /// An empty table that grows to `bytes`, or to about 100 KiB at most if those
    /// are too few. A shard's old slots are held too while it grows.
    pub(crate) fn within(bytes: usize) -> Table<E> {
        let (slots, shards) = (Vec::new(), E::LAYOUT.shards());
        Table {
            shards: vec![Shard { slots, stored: 0 }; shards],
            max_slots: E::LAYOUT.max_slots(bytes / shards / size_of::<Option<E>>()),
        }
    }

    #[inline]
    pub(crate) fn get(&self, key: E::Key) -> Option<&E> {
        let hash = E::hash(key);
        let shard = &self.shards[hash as usize % E::LAYOUT.shards()];
        shard.slots[shard.slot_for(key, hash)?].as_ref()
    }

    /// Files `entry`, in place of any with its key.
    pub(crate) fn put(&mut self, entry: E) {
        let hash = E::hash(entry.key());
        let shard = &mut self.shards[hash as usize % E::LAYOUT.shards()];
        let size = shard.slots.len();
        if size < self.max_slots && shard.is_too_full_for(entry.key(), hash) {
            shard.grow((2 * size).clamp(E::LAYOUT.fewest_slots(), self.max_slots));
        }
        shard.put(entry, hash);
    }
}

impl<E: Entry> Shard<E> {
    /// The slot that holds `key`, or else the empty one that would.
    #[inline]
    fn slot_for(&self, key: E::Key, hash: u64) -> Option<usize> {
        let mut window = E::LAYOUT.window(hash, self.slots.len());
        window.find(|&slot| self.slots[slot].as_ref().is_none_or(|it| it.key() == key))
    }

    fn is_too_full_for(&self, key: E::Key, hash: u64) -> bool {
        let (stored, size) = (self.stored, self.slots.len());
        match E::LAYOUT {
            Layout::Direct => size == 0 || 4 * stored > size,
            Layout::Buckets => 2 * stored >= size,
            Layout::Probing => 2 * stored >= size || self.slot_for(key, hash).is_none(),
        }
    }

    fn put(&mut self, entry: E, hash: u64) {
        let least_worthy = || {
            let window = E::LAYOUT.window(hash, self.slots.len());
            window.min_by_key(|&slot| self.slots[slot].as_ref().map(E::worth))
        };
        if let Some(slot) = self.slot_for(entry.key(), hash).or_else(least_worthy) {
            self.stored += usize::from(self.slots[slot].replace(entry).is_none());
        }
    }

    #[cold]
    fn grow(&mut self, size: usize) {
        let old = std::mem::replace(&mut self.slots, vec![None; size]);
        self.stored = 0;
        for entry in old.into_iter().flatten() {
            self.put(entry, E::hash(entry.key()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::zobrist;
    use super::*;

    /// A number, whose worth is its last digit, in one of the three layouts.
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Number<const LAYOUT: usize>(usize);

    impl<const LAYOUT: usize> Entry for Number<LAYOUT> {
        type Key = usize;
        const LAYOUT: Layout = [Layout::Direct, Layout::Buckets, Layout::Probing][LAYOUT];

        fn hash(key: usize) -> u64 {
            zobrist::wide(key) as u64
        }

        fn key(&self) -> usize {
            self.0
        }

        fn worth(&self) -> u32 {
            self.0 as u32 % 10
        }
    }

    /// Which of 100,000 numbers a table of `bytes` still has, after all were put in.
    fn kept<const LAYOUT: usize>(bytes: usize) -> Vec<usize> {
        let mut table = Table::<Number<LAYOUT>>::within(bytes);
        (0..100_000).for_each(|number| table.put(Number(number)));
        let slots: usize = table.shards.iter().map(|shard| shard.slots.len()).sum();
        assert!(slots * size_of::<Option<Number<LAYOUT>>>() <= bytes);
        let is_kept = |&key: &usize| table.get(key).inspect(|it| assert_eq!(it.0, key)).is_some();
        (0..100_000).filter(is_kept).collect()
    }

    #[test]
    fn with_memory_to_spare_probing_forgets_least() {
        assert!((80_000..100_000).contains(&kept::<0>(1 << 30).len()));
        assert!((90_000..100_000).contains(&kept::<1>(1 << 30).len()));
        assert!(kept::<2>(1 << 30).len() > 99_990);
    }

    #[test]
    fn a_full_table_keeps_the_worthiest_or_else_the_newest() {
        assert!(kept::<0>(100_000).iter().all(|&number| number > 30_000));
        for kept in [kept::<1>(100_000), kept::<2>(100_000)] {
            let worthiest = kept.iter().filter(|&&number| number % 10 == 9).count();
            assert!(2 * worthiest > kept.len(), "{worthiest} of {}", kept.len());
        }
    }
}
