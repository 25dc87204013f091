//! What the alpha-beta searches count in.

use std::ops::Neg;

use super::estimate::Estimate;
use super::value::Value;

const BAND: i16 = 10_000;
const WON: i16 = 3 * BAND;

/// How good a position is for the side to move. There are three bands on each side of
/// zero: estimates, then wins against every defence that was tried, then proved wins.
/// A win counts its plies from the position that it belongs to, and sooner is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

impl Score {
    pub(crate) const EVEN: Score = Score(0);
    /// Beyond every score, either way.
    pub(crate) const MIN: Score = Score(-WON - 1000);
    pub(crate) const MAX: Score = Score(WON + 1000);

    #[inline]
    pub(crate) fn estimate(points: i32) -> Score {
        Score(points.clamp(-i32::from(BAND), i32::from(BAND)) as i16)
    }

    /// A proved win, within so many moves of both sides.
    pub(crate) const fn win(plies: u8) -> Score {
        Score(WON - plies as i16)
    }

    /// The number. That of a win or a loss is over 10,000 either way.
    #[inline]
    pub fn points(self) -> i32 {
        self.0.into()
    }

    /// The estimate that is so many `points` greater than this one.
    #[inline]
    pub(crate) fn plus(self, points: i32) -> Score {
        Score::estimate(self.points() + points)
    }

    pub(crate) fn is_estimate(self) -> bool {
        self.0.abs() <= BAND
    }

    pub(crate) fn is_win(self) -> bool {
        self.0 > WON - BAND
    }

    pub(crate) fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// Whether it is a loss, proved or not.
    pub(crate) fn is_likely_loss(self) -> bool {
        self.0 < -BAND
    }

    /// The score of a position where some moves were not tried: a loss is then
    /// likely, but no longer proved.
    pub(crate) fn with_moves_untried(self) -> Score {
        Score(self.0 + BAND * i16::from(self.is_loss()))
    }

    /// The score of the move that led here: the other side's, and a ply longer.
    #[inline]
    pub(crate) fn for_last_mover(self) -> Score {
        Score(-self.0 + self.winner())
    }

    /// The reverse of [`Score::for_last_mover`], for the ends of a window.
    fn for_next_mover(self) -> Score {
        Score(-self.0 - self.winner())
    }

    /// 1 for a win, -1 for a loss, and 0 for an estimate.
    fn winner(self) -> i16 {
        i16::from(self.0 > BAND) - i16::from(self.0 < -BAND)
    }

    pub(crate) fn proved(self) -> Option<Value> {
        let win = self.is_win().then_some(Value::Win);
        win.or(self.is_loss().then_some(Value::Loss))
    }

    /// For a proved win or loss, the most moves of both sides that it takes.
    pub(crate) fn plies(self) -> Option<usize> {
        self.proved().map(|_| (WON - self.0.abs()) as usize)
    }

    /// For a search in which a side that is clearly ahead has a `clear_lead` of points.
    pub(crate) fn to_estimate(self, clear_lead: f64) -> Estimate {
        let opinion = || Estimate::of_lead(f64::from(self.0) / clear_lead);
        self.proved().map_or_else(opinion, Estimate::from)
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) alpha: Score,
    pub(crate) beta: Score,
}

impl Window {
    pub(crate) const ALL: Window = Window {
        alpha: Score::MIN,
        beta: Score::MAX,
    };

    /// An *aspiration window*: so many points each way from an `expected` estimate.
    pub(crate) fn around(expected: Score, reach: i32) -> Window {
        Window {
            alpha: expected.plus(-reach),
            beta: expected.plus(reach),
        }
    }

    pub(crate) fn holds(self, score: Score) -> bool {
        self.alpha < score && score < self.beta
    }

    pub(crate) fn is_open(self) -> bool {
        self.alpha.0 + 1 < self.beta.0
    }

    /// A *null window*, which asks only whether a score is above `alpha`.
    pub(crate) fn shut(self) -> Window {
        let beta = Score(self.alpha.0 + 1);
        Window { beta, ..self }
    }

    /// What still matters, once a move is known to be worth `score`.
    pub(crate) fn above(self, score: Score) -> Window {
        let alpha = self.alpha.max(score);
        Window { alpha, ..self }
    }

    #[inline]
    pub(crate) fn for_next_mover(self) -> Window {
        Window {
            alpha: self.beta.for_next_mover(),
            beta: self.alpha.for_next_mover(),
        }
    }
}
