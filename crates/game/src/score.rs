use std::collections::BTreeMap;
use std::num::NonZeroU32;

use square::Mark;

/// How many rounds each seat has won, and how many nobody has.
#[derive(Clone, Debug, Default)]
pub struct Score(BTreeMap<Option<Mark>, u32>);

/// When a match ends. With neither limit, it goes on while people want to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Length {
    /// It ends when a seat has this many wins.
    pub first_to: Option<NonZeroU32>,
    /// It ends after this many rounds.
    pub rounds: Option<NonZeroU32>,
}

impl Score {
    /// Counts more `rounds` for `winner`; `None` is nobody.
    pub fn add(&mut self, winner: Option<Mark>, rounds: u32) {
        self.0
            .insert(winner, self.won_by(winner).saturating_add(rounds));
    }

    /// The rounds that `winner` has won; with `None`, those that nobody has.
    pub fn won_by(&self, winner: Option<Mark>) -> u32 {
        self.0.get(&winner).copied().unwrap_or(0)
    }

    pub(crate) fn rounds(&self) -> u32 {
        self.0.values().copied().fold(0, u32::saturating_add)
    }

    /// The seat with more wins than any other, if there is one.
    pub(crate) fn leader(&self) -> Option<Mark> {
        let marks = self.0.keys().copied().flatten();
        let mut leaders = marks.filter(|&mark| self.won_by(Some(mark)) == self.most_wins());
        leaders.next().filter(|_| leaders.next().is_none())
    }

    fn most_wins(&self) -> u32 {
        let marks = self.0.keys().copied().flatten();
        marks.map(|mark| self.won_by(Some(mark))).fold(0, u32::max)
    }
}

impl Length {
    /// Whether a match of this length is over at `score`.
    pub fn is_reached_by(self, score: &Score) -> bool {
        let reaches = |count, limit: Option<NonZeroU32>| limit.is_some_and(|n| count >= n.get());
        reaches(score.most_wins(), self.first_to) || reaches(score.rounds(), self.rounds)
    }

    pub(crate) fn is_open(self) -> bool {
        self == Length::default()
    }
}
