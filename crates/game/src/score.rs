use std::num::NonZeroU32;

use square::Mark;

/// How many rounds each seat has won, and how many nobody has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(crate) wins: Vec<u32>,
    pub(crate) draws: u32,
}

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
    pub(crate) fn new(seats: usize) -> Score {
        let wins = vec![0; seats];
        Score { wins, draws: 0 }
    }

    /// The rounds that `mark` has won.
    pub fn wins(&self, mark: Mark) -> u32 {
        self.wins.get(mark.seat()).copied().unwrap_or(0)
    }

    /// The rounds that had no winner.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// All the rounds counted.
    pub fn rounds(&self) -> u32 {
        self.wins
            .iter()
            .copied()
            .fold(self.draws, u32::saturating_add)
    }

    /// The seat with more wins than any other, if there is one.
    pub fn leader(&self) -> Option<Mark> {
        let marks = (0..self.wins.len()).map(Mark::of_seat);
        let mut leaders = marks.filter(|&mark| self.wins(mark) == self.most_wins());
        leaders.next().filter(|_| leaders.next().is_none())
    }

    pub(crate) fn count(&mut self, winner: Option<Mark>) {
        let tally = match winner {
            Some(mark) => &mut self.wins[mark.seat()],
            None => &mut self.draws,
        };
        *tally = tally.saturating_add(1);
    }

    fn most_wins(&self) -> u32 {
        self.wins.iter().copied().fold(0, u32::max)
    }
}

impl Length {
    /// A match to `first_to` wins or of `rounds` rounds, whichever comes first.
    pub fn new(first_to: Option<NonZeroU32>, rounds: Option<NonZeroU32>) -> Length {
        Length { first_to, rounds }
    }

    pub(crate) fn is_open(self) -> bool {
        self == Length::default()
    }

    pub(crate) fn is_reached_by(self, score: &Score) -> bool {
        let reaches = |count, limit: Option<NonZeroU32>| limit.is_some_and(|n| count >= n.get());
        reaches(score.most_wins(), self.first_to) || reaches(score.rounds(), self.rounds)
    }
}
