use std::collections::BTreeMap;
use std::num::NonZeroU32;

use square::Mark;

/// How many rounds each seat has won. The key `None` counts those that nobody has.
#[derive(Clone, Debug, Default)]
pub struct Score {
    rounds: BTreeMap<Option<Mark>, u32>,
}

/// When a match ends. With neither limit, it goes on while people want to play.
// A `NonZeroU32` is a number that cannot be 0, so a match of no rounds cannot be made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Length {
    /// It ends when a seat has this many wins.
    pub first_to: Option<NonZeroU32>,
    /// It ends after this many rounds.
    pub rounds: Option<NonZeroU32>,
}

// A saved game may hold any numbers at all, so the sums here use `saturating_add`,
// which stops at the largest `u32` where `+` would panic.
impl Score {
    /// Counts more `rounds` for `winner`; `None` is nobody.
    pub fn add(&mut self, winner: Option<Mark>, rounds: u32) {
        let total = self.won_by(winner).saturating_add(rounds);
        self.rounds.insert(winner, total);
    }

    /// The rounds that `winner` has won; with `None`, those that nobody has.
    pub fn won_by(&self, winner: Option<Mark>) -> u32 {
        self.rounds.get(&winner).copied().unwrap_or(0)
    }

    /// How many rounds have been counted.
    pub fn rounds(&self) -> u32 {
        self.rounds.values().copied().fold(0, u32::saturating_add)
    }

    /// The seat with more wins than any other, if there is one.
    pub(crate) fn leader(&self) -> Option<Mark> {
        let seats = self.rounds.keys().flatten().copied(); // `flatten` skips the `None`.
        let leaders = Vec::from_iter(seats.filter(|it| self.won_by(Some(*it)) == self.most_wins()));
        (leaders.len() == 1).then(|| leaders[0])
    }

    fn most_wins(&self) -> u32 {
        let seats = self.rounds.iter().filter(|(winner, _)| winner.is_some());
        seats.map(|(_, wins)| *wins).max().unwrap_or(0)
    }
}

impl Length {
    /// Whether a match of this length is over at `score`.
    pub fn is_reached_by(self, score: &Score) -> bool {
        let (wins, rounds) = (score.most_wins(), score.rounds());
        let has_winner = self.first_to.is_some_and(|target| wins >= target.get());
        has_winner || self.rounds.is_some_and(|last| rounds >= last.get())
    }

    /// Whether it has neither limit.
    pub fn is_open(self) -> bool {
        self.first_to.is_none() && self.rounds.is_none()
    }
}
