//! The order in which moves are tried: by their ratings, and a little by history.

use super::network::{Rated, UNIT};
use crate::base::ultimate::{Move, SQUARES};

/// How far each cutoff moves a history towards its limit, for each ply of depth.
const RATE: f32 = 0.01;

/// For one seat, how often each move has been the best of late, from -1 to 1.
#[derive(Clone)]
pub(super) struct History([f32; SQUARES]);

impl History {
    pub(super) const NONE: History = History([0.0; SQUARES]);

    /// Swaps the next move to try to the front of those `waiting`, and returns it. The
    /// `favourite` comes first. A history counts for up to `weight` units.
    #[inline]
    pub(super) fn take_next(
        &self,
        waiting: &mut [Rated],
        favourite: Option<Move>,
        weight: f32,
    ) -> Rated {
        let weight = weight * UNIT as f32;
        let (mut next, mut most) = (0, i32::MIN);
        for (index, rated) in waiting.iter().enumerate() {
            let promise = rated.score.points() + (weight * self.0[rated.made.index()]) as i32;
            let promise = if Some(rated.made) == favourite {
                i32::MAX
            } else {
                promise
            };
            (next, most) = if promise > most {
                (index, promise)
            } else {
                (next, most)
            };
        }
        waiting.swap(0, next);
        waiting[0]
    }

    /// Notes that `best` was good enough at `depth`, after the `failed` moves were not.
    pub(super) fn note_cutoff(&mut self, failed: &[Rated], best: Move, depth: f32) {
        let rate = (RATE * depth).min(1.0);
        let mut nudge = |made: Move, limit: f32| {
            self.0[made.index()] += rate * (limit - self.0[made.index()]);
        };
        failed.iter().for_each(|rated| nudge(rated.made, -1.0));
        nudge(best, 1.0);
    }
}
