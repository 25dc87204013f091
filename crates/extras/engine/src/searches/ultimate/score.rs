//! How good a position is, as the search counts it.

use crate::base::ultimate::Position;
use crate::base::{Estimate, Value};

const WON: i16 = 30_000;
/// No guess is further from even than this, and every win or loss is.
const MAX_GUESS: i16 = 10_000;

/// For the side to move: a guess at the logarithm of its odds, or a win or a loss that
/// is proved, within so many plies of the position that it belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

impl Score {
    /// So many points multiply the odds by e.
    pub const UNIT: i32 = 256;
    pub(super) const WIN_IN_ONE: Score = Score(WON - 1);
    pub(super) const MIN: Score = Score(-WON - 1000);
    pub(super) const MAX: Score = Score(WON + 1000);

    pub(super) fn guess(points: i32) -> Score {
        Score(points.clamp(-i32::from(MAX_GUESS), i32::from(MAX_GUESS)) as i16)
    }

    /// The true score, if the game is over or the mover has a line in one.
    #[inline]
    pub(super) fn at_a_glance(position: &Position) -> Option<Score> {
        match position.value() {
            Some(Value::Win) => Some(Score(WON)),
            Some(Value::Draw) => Some(Score(0)),
            Some(Value::Loss) => Some(Score(-WON)),
            None => position.has_line_in_one().then_some(Score::WIN_IN_ONE),
        }
    }

    /// The score of the move that led here: the other side's, and a ply longer.
    #[inline]
    pub(super) fn for_last_mover(self) -> Score {
        Score(-self.0 + self.side_proved())
    }

    /// The reverse of [`Score::for_last_mover`], for the ends of a window.
    pub(super) fn for_next_mover(self) -> Score {
        Score(-self.0 - self.side_proved())
    }

    fn side_proved(self) -> i16 {
        i16::from(self.0 > MAX_GUESS) - i16::from(self.0 < -MAX_GUESS)
    }

    /// The next score up, which with this one makes a window that nothing fits in.
    pub(super) fn next(self) -> Score {
        Score(self.0 + 1)
    }

    /// The number. That of a win or a loss is over 10,000 either way.
    pub fn points(self) -> i32 {
        i32::from(self.0)
    }

    /// The value and the most plies that it takes, if it is a win or a loss.
    pub(super) fn proof(self) -> Option<(Value, usize)> {
        let value = if self.0 > 0 { Value::Win } else { Value::Loss };
        (self.side_proved() != 0).then(|| (value, WON.abs_diff(self.0.abs()).into()))
    }

    /// As an opinion, in which odds of three to one are clearly ahead.
    pub(super) fn estimate(self) -> Estimate {
        Estimate::of_lead(f64::from(self.0) / (1.1 * f64::from(Score::UNIT)))
    }
}

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    pub(super) fn is_open(self) -> bool {
        self.alpha.next() < self.beta
    }

    pub(super) fn shut(self) -> Window {
        Window {
            beta: self.alpha.next(),
            ..self
        }
    }

    pub(super) fn for_next_mover(self) -> Window {
        Window {
            alpha: self.beta.for_next_mover(),
            beta: self.alpha.for_next_mover(),
        }
    }
}
