//! Proof numbers: how much work seems left to settle a move or a position.
//! They steer df-pn, and never change an answer.

use super::squares::Spot;

/// The favourite is searched until it seems this many times as hard as the next
/// best move. Turning at once would spend the time on going to and fro.
const SWITCH_FACTOR: f32 = 1.3;

/// A bound on failing is passed down this much looser, for the same reason.
const SLACK: f32 = 1.1;

/// The work, in no particular unit, of proving that the side to move succeeds,
/// and of proving that it fails.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub(super) to_succeed: f32,
    pub(super) to_fail: f32,
}

impl Effort {
    pub(super) const UNBOUNDED: Effort = Effort {
        to_succeed: f32::INFINITY,
        to_fail: f32::INFINITY,
    };

    /// As the other side sees it.
    pub(super) fn reversed(self) -> Effort {
        Effort {
            to_succeed: self.to_fail,
            to_fail: self.to_succeed,
        }
    }

    pub(super) fn reaches(self, bounds: Effort) -> bool {
        self.to_succeed >= bounds.to_succeed || self.to_fail >= bounds.to_fail
    }
}

/// What the efforts of a position's moves come to.
#[derive(Debug)]
pub(super) struct Standing {
    /// One move must succeed, or all must fail.
    pub(super) effort: Effort,
    /// The index of the move that seems nearest to success.
    pub(super) favourite: usize,
    /// What the next nearest needs to succeed.
    runner_up: f32,
}

impl Standing {
    /// The move that is hardest to refute counts whole, and the rest by `share`.
    pub(super) fn of(moves: &[(Spot, Effort)], share: f32) -> Standing {
        let (mut favourite, mut least, mut runner_up) = (0, f32::INFINITY, f32::INFINITY);
        let (mut sum, mut most) = (0.0, 0.0_f32);
        for (index, (_, effort)) in moves.iter().enumerate() {
            if effort.to_succeed < least {
                (favourite, least, runner_up) = (index, effort.to_succeed, least);
            } else if effort.to_succeed < runner_up {
                runner_up = effort.to_succeed;
            }
            sum += effort.to_fail;
            most = most.max(effort.to_fail);
        }
        Standing {
            effort: Effort {
                to_succeed: least,
                to_fail: most + share * (sum - most),
            },
            favourite,
            runner_up,
        }
    }

    /// How far the `favourite`'s effort may rise before another move is due, or
    /// the position's own effort reaches `bounds`.
    pub(super) fn allowance(&self, favourite: Effort, bounds: Effort) -> Effort {
        Effort {
            to_succeed: bounds.to_succeed.min(self.runner_up * SWITCH_FACTOR),
            to_fail: (bounds.to_fail - self.effort.to_fail + favourite.to_fail) * SLACK,
        }
    }
}
