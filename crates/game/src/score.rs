use std::collections::BTreeMap;

use square::Mark;

/// How many rounds each seat has won, and how many nobody has.
#[derive(Clone, Debug, Default)]
pub struct Score {
    /// A seat with no wins has no entry.
    wins: BTreeMap<Mark, u32>,
    draws: u32,
}

// A saved game may hold any numbers at all, so the sums here use `saturating_add`,
// which stops at the largest `u32` where `+` would panic.
impl Score {
    /// Counts more `rounds` for `winner`; `None` is nobody.
    pub fn add(&mut self, winner: Option<Mark>, rounds: u32) {
        let total = self.won_by(winner).saturating_add(rounds);
        if let Some(mark) = winner {
            self.wins.insert(mark, total);
        } else {
            self.draws = total;
        }
    }

    /// The rounds that `winner` has won; with `None`, those that nobody has.
    pub fn won_by(&self, winner: Option<Mark>) -> u32 {
        match winner {
            Some(mark) => self.wins.get(&mark).copied().unwrap_or(0),
            None => self.draws,
        }
    }

    /// The rounds that nobody has won.
    pub(crate) fn draws(&self) -> u32 {
        self.draws
    }

    /// How many rounds have been counted.
    pub(crate) fn rounds(&self) -> u32 {
        let mut total = self.draws;
        for wins in self.wins.values() {
            total = total.saturating_add(*wins);
        }
        total
    }

    /// The most rounds that any one seat has won.
    pub(crate) fn most_wins(&self) -> u32 {
        let mut most = 0;
        for wins in self.wins.values() {
            most = most.max(*wins);
        }
        most
    }

    /// The seat with more wins than any other, if there is one.
    pub(crate) fn leader(&self) -> Option<Mark> {
        let most = self.most_wins();
        let mut leaders = Vec::new();
        for (mark, wins) in &self.wins {
            if *wins == most {
                leaders.push(*mark);
            }
        }
        if leaders.len() == 1 {
            Some(leaders[0])
        } else {
            None
        }
    }
}
