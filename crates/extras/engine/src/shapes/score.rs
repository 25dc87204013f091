//! How good a position is for the side to move, and how sure that is.

use std::ops::{Add, Neg, Sub};

use crate::base::{Estimate, Value};

/// Greater is better. There are three bands on each side of zero: estimates,
/// then wins against every defence that was tried, then proved wins. Within a
/// band of wins, sooner is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Evaluation(i16);

const MAX_ESTIMATED: i16 = 8_000;
const BAND: i16 = 10_000;
const WIN: i16 = 30_000;
/// The estimate of a side that is clearly ahead.
const CLEAR_LEAD: f64 = 300.0;

impl Evaluation {
    pub(crate) const EVEN: Evaluation = Evaluation(0);
    /// Greater than every score.
    pub(crate) const BEYOND: Evaluation = Evaluation(WIN + 1);

    pub(crate) fn estimate(points: i32) -> Evaluation {
        let most = i32::from(MAX_ESTIMATED);
        Evaluation(points.clamp(-most, most) as i16)
    }

    /// A proved win, `ply` moves after the start of the search.
    pub(crate) fn win(ply: usize) -> Evaluation {
        Evaluation(WIN - ply.min(BAND as usize - 1) as i16)
    }

    /// Beyond the estimates, wins and losses count for more than any of them.
    #[inline]
    pub(crate) fn points(self) -> i16 {
        self.0
    }

    pub(crate) fn is_estimate(self) -> bool {
        self.0.abs() <= MAX_ESTIMATED
    }

    pub(crate) fn is_win(self) -> bool {
        self.0 > WIN - BAND
    }

    pub(crate) fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// Whether it is a loss, proved or not.
    pub(crate) fn is_likely_loss(self) -> bool {
        self.0 < -MAX_ESTIMATED
    }

    /// The score of a position where some moves were not tried: a loss is then
    /// likely, but no longer proved.
    pub(crate) fn with_moves_untried(self) -> Evaluation {
        if self.is_loss() { self + BAND } else { self }
    }

    /// For a proved win or loss, the most moves of both sides that it takes.
    pub(crate) fn plies(self) -> Option<usize> {
        self.proved().map(|_| (WIN - self.0.abs()) as usize)
    }

    pub(crate) fn to_estimate(self) -> Estimate {
        let opinion = || Estimate::of_lead(f64::from(self.0) / CLEAR_LEAD);
        self.proved().map_or_else(opinion, Estimate::from)
    }

    pub(crate) fn proved(self) -> Option<Value> {
        let win = self.is_win().then_some(Value::Win);
        win.or(self.is_loss().then_some(Value::Loss))
    }
}

impl Neg for Evaluation {
    type Output = Evaluation;

    fn neg(self) -> Evaluation {
        Evaluation(-self.0)
    }
}

impl Add<i16> for Evaluation {
    type Output = Evaluation;

    fn add(self, points: i16) -> Evaluation {
        Evaluation(self.0.saturating_add(points).clamp(-WIN - 1, WIN + 1))
    }
}

impl Sub<i16> for Evaluation {
    type Output = Evaluation;

    fn sub(self, points: i16) -> Evaluation {
        self + -points
    }
}
