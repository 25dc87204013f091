//! The squares by their distance from the centre. That is all that sets apart the
//! squares with no promise, of which a big board has too many to sort.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use board::Size;
use square::Place;

/// It grows with the distance of `place` from the centre.
pub(super) fn distance(place: Place, size: Size) -> i32 {
    let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2) as i32;
    off_centre(place.x, size.width()) + off_centre(place.y, size.height())
}

/// Every square: the nearest first with a `sign` of 1, and the furthest with -1.
/// Equals come in reading order.
pub(super) fn by_distance(size: Size, sign: i32) -> impl Iterator<Item = Place> {
    let width = size.width();
    // Every row has its squares in this order, in pairs from the middle or from the ends.
    let column = move |nth: usize| {
        let from_ends = if sign < 0 { nth } else { width - 1 - nth };
        let is_left = from_ends.is_multiple_of(2) == (sign < 0);
        if is_left {
            from_ends / 2
        } else {
            width - 1 - from_ends / 2
        }
    };
    let entry = move |y, nth| Reverse((sign * distance(Place::new(column(nth), y), size), y, nth));
    let mut rows: BinaryHeap<_> = (0..size.height()).map(|y| entry(y, 0)).collect();
    std::iter::from_fn(move || {
        let Reverse((_, y, nth)) = rows.pop()?;
        if nth + 1 < width {
            rows.push(entry(y, nth + 1));
        }
        Some(Place::new(column(nth), y))
    })
}
