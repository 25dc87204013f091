use std::num::NonZeroU32;

use crate::Score;

/// When a match ends. With neither limit, it goes on while people want to play.
// A `NonZeroU32` is a number that cannot be 0, so a match of no rounds cannot be made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Length {
    /// It ends when a seat has this many wins.
    pub first_to: Option<NonZeroU32>,
    /// It ends after this many rounds.
    pub rounds: Option<NonZeroU32>,
}

impl Length {
    /// Whether a match of this length is over at `score`.
    pub fn is_reached_by(self, score: &Score) -> bool {
        reaches(score.most_wins(), self.first_to) || reaches(score.rounds(), self.rounds)
    }

    /// Whether it has neither limit.
    pub(crate) fn is_open(self) -> bool {
        self.first_to.is_none() && self.rounds.is_none()
    }
}

fn reaches(count: u32, limit: Option<NonZeroU32>) -> bool {
    match limit {
        Some(limit) => count >= limit.get(),
        None => false,
    }
}
