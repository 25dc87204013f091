//! Misère: whoever completes a line loses.

use square::Mark;

use crate::{Rules, RulesError, Variant};

impl Rules {
    /// Who wins when `maker` completes a line.
    pub(crate) fn winner_of_line_by(self, maker: Mark) -> Mark {
        if self.variant() == Variant::Misere {
            self.mark_after(maker, 1) // The other seat.
        } else {
            maker
        }
    }
}

/// With three seats a line would make one loser, and no winner.
pub(crate) fn check(rules: Rules) -> Result<(), RulesError> {
    if rules.seats() == 2 {
        Ok(())
    } else {
        Err(RulesError::MisereNeedsTwo(rules.seats()))
    }
}
