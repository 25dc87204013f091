//! What a seat sees from an empty square along one axis: the room on each side,
//! and its own marks in that room.
//!
//! ```text
//! . X O . * X . X O      and      . O X . X * . O .      are one view for X
//! ```
//!
//! Nothing behind an obstacle counts, and neither does left or right. That
//! leaves a few hundred views of the 6,561 patterns, each of which is met often
//! enough to be learned.

use std::sync::LazyLock;

use crate::shapes::{Flank, Pattern};

/// The length of line that views are for.
pub(crate) const LINE: usize = 5;
/// One side has room for up to four squares, each empty or the seat's own.
const SIDES: usize = (1 << LINE) - 1;

/// The default is any view with no room for a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct View(u16);

impl View {
    /// One more than the greatest index.
    pub const INDICES: usize = SIDES * (SIDES + 1) / 2;

    /// Its row among the weights.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The shape that a mark would make, by the view's index.
    #[cfg(feature = "tuning")]
    pub fn shapes() -> Vec<crate::shapes::Shape> {
        let with_lesser =
            |greater| (1..=greater).map(move |lesser| [Flank(lesser), Flank(greater)]);
        let pairs = (1..=SIDES).flat_map(with_lesser);
        pairs.map(|sides| Flank::shape(sides, LINE)).collect()
    }

    fn of([before, after]: [Flank; 2]) -> View {
        if before.room() + 1 + after.room() < LINE {
            return View::default();
        }
        let (lesser, greater) = (before.min(after).0 - 1, before.max(after).0 - 1);
        View((greater * (greater + 1) / 2 + lesser) as u16)
    }
}

/// The view of every pattern, worked out once.
#[derive(Clone, Copy)]
pub(crate) struct Views(&'static [View]);

impl Views {
    pub(crate) fn new() -> Views {
        static ALL: LazyLock<Vec<View>> = LazyLock::new(|| {
            Flank::of_all_patterns(LINE)
                .into_iter()
                .map(View::of)
                .collect()
        });
        Views(&ALL)
    }

    #[inline]
    pub(crate) fn of(self, pattern: Pattern) -> View {
        self.0[usize::from(pattern)]
    }
}
