//! What a seat sees from an empty square along one axis: the room on each side,
//! and its own marks in that room.
//!
//! ```text
//! . X O . * X . X O      and      . O X . X * . O .      are one view for X
//! ```
//!
//! Nothing behind an obstacle counts, and neither does left or right. That
//! leaves a few hundred views of the 6,561 patterns, each of which is met often
//! enough to be learned. Where six in a row does not win, the room is cut short so
//! that the view has the shape which the pattern has.

use std::sync::OnceLock;

use crate::base::Overline;
use crate::shapes::{Duel, Flank, Goal, Pattern};

/// The length of line that views are for.
pub(crate) const LINE: usize = 5;
/// One side has room for up to four squares, each empty or the seat's own.
const SIDES: usize = (1 << LINE) - 1;

/// Five or more, under which a pattern is just its view.
const PLAIN: Goal = Goal {
    length: LINE,
    reach: LINE - 1,
    overline: Overline::Wins,
};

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
        pairs.map(|sides| PLAIN.shape(sides)).collect()
    }

    /// The view with the most room that makes what `sides` make for `goal`.
    fn under(goal: Goal, sides: [Flank; 2]) -> View {
        let shape = goal.shape(sides);
        let of_room = |room: usize| {
            let befores = room.saturating_sub(PLAIN.reach)..=room.min(PLAIN.reach);
            let cuts = befores.map(move |it| [sides[0].cut_to(it), sides[1].cut_to(room - it)]);
            cuts.filter(|&cut| PLAIN.shape(cut) <= shape)
                .map(View::of)
                .max()
        };
        (0..=2 * PLAIN.reach)
            .rev()
            .find_map(of_room)
            .unwrap_or_default()
    }

    fn of([before, after]: [Flank; 2]) -> View {
        if before.room() + 1 + after.room() < LINE {
            return View::default();
        }
        let (lesser, greater) = (before.min(after).0 - 1, before.max(after).0 - 1);
        View((greater * (greater + 1) / 2 + lesser) as u16)
    }
}

/// The view of every pattern of each seat, worked out once.
#[derive(Clone, Copy)]
pub(crate) struct Views([&'static [View]; 2]);

impl Views {
    pub(crate) fn new(duel: &Duel) -> Views {
        static ALL: [OnceLock<Vec<View>>; Goal::KINDS] = [const { OnceLock::new() }; Goal::KINDS];
        Views([0, 1].map(|seat| {
            let goal = duel.goal(seat, 0);
            let views = || goal.tabulate(|sides| View::under(goal, sides));
            ALL[goal.kind()].get_or_init(views).as_slice()
        }))
    }

    /// By seat, as `patterns` are.
    #[inline]
    pub(crate) fn of(self, patterns: [Pattern; 2]) -> [View; 2] {
        [0, 1].map(|seat| self.0[seat][usize::from(patterns[seat])])
    }
}
