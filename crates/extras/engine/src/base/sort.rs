//! One stable sort for the whole engine.
//!
//! The standard sorts are compiled afresh for each type and each key. The
//! engine sorts in two dozen places, which would make a quarter of its machine code.

use square::Place;

/// Puts the least key first. Equals keep their order.
pub(crate) fn by_key<T: Copy>(items: &mut [T], key: impl Fn(&T) -> i32) {
    if items.len() > 1 {
        by_keys(items, items.iter().map(|it| key(it).into()).collect());
    }
}

/// The same, with the key of each item given. A key fits 32 bits.
#[inline(never)]
pub(crate) fn by_keys<T: Copy>(items: &mut [T], mut keys: Vec<i64>) {
    // An item's index goes below its key, which also settles ties.
    for (key, index) in keys.iter_mut().zip(0..) {
        *key = *key << 32 | index;
    }
    keys.sort_unstable();
    let unsorted = items.to_vec();
    for (item, key) in items.iter_mut().zip(keys) {
        *item = unsorted[key as u32 as usize];
    }
}

/// Puts `places` in reading order, each once.
pub(crate) fn places(places: &mut Vec<Place>) {
    by_key(places, |place| (place.y << 8 | place.x) as i32);
    places.dedup();
}
