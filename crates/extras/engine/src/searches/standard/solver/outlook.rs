//! First guesses at the [`Effort`] of a move. They steer df-pn, and never
//! change an answer.
//!
//! A position's *outlook* rises with the attacker's potential and falls with
//! the defender's short lines. Each point of it halves the guess at the work of
//! proving a win, and raises that of proving a defence.

use super::effort::Effort;
use super::position::{Position, Role};
use super::potential::{COMPLETE, Potential};
use super::squares::{Spot, Squares};
use super::threats::Threats;
use super::weights::Weights;

/// How a position looks for the attacker.
#[derive(Debug)]
pub(super) struct Outlook<'a> {
    weights: &'a Weights,
    attack: &'a Potential,
    turn: Role,
    points: f32,
    /// By spot, the points for the defender's lines through it, on its turn.
    counterplay: [f32; Squares::CAPACITY],
    /// The moves that make a threat.
    forcing: Squares,
    /// The attacker's moves that prepare a fork, on its turn.
    menacing: Squares,
}

impl<'a> Outlook<'a> {
    pub(super) fn of(
        position: &Position,
        threats: &Threats,
        attack: &'a Potential,
        weights: &'a Weights,
    ) -> Outlook<'a> {
        let pairs = position.gaps(Role::Attacker).filter(|gaps| gaps.is_pair());
        let mut outlook = Outlook {
            weights,
            attack,
            turn: position.turn,
            points: weights.square * position.free.len() as f32
                + weights.potential * in_units(attack.total())
                + weights.attackers_pair * pairs.count() as f32,
            counterplay: [0.0; Squares::CAPACITY],
            forcing: threats.own.forcing,
            menacing: Squares::NONE,
        };
        let by_gaps = [
            0.0,
            0.0,
            weights.defenders_pair,
            weights.defenders_triple,
            0.0,
        ];
        for gaps in position.gaps(Role::Defender) {
            let points = by_gaps[gaps.len().min(4)];
            outlook.points += points;
            if position.turn == Role::Defender && points != 0.0 {
                gaps.spots()
                    .for_each(|spot| outlook.counterplay[spot.index()] += points);
            }
        }
        if position.turn == Role::Attacker {
            outlook.menacing = menacing(position, outlook.forcing);
        } else if !threats.facing.forking.is_empty() {
            outlook.points += weights.fork;
        }
        outlook
    }

    /// For the side to move, if it plays `spot`.
    pub(super) fn effort_after(&self, spot: Spot) -> Effort {
        let weights = self.weights;
        let through = in_units(self.attack.through(spot.index()));
        let among = |squares: Squares| f32::from(u8::from(squares.contains(spot)));
        match self.turn {
            Role::Attacker => {
                let points = self.points
                    + weights.attackers_turn
                    + weights.gain * through
                    + weights.threat * among(self.forcing)
                    + weights.menace * among(self.menacing);
                Effort {
                    to_succeed: 1.0 + two_to_the(-points),
                    to_fail: two_to_the(weights.holding_per_point * points),
                }
            }
            Role::Defender => {
                let points = self.points
                    + weights.defenders_turn
                    + weights.counterplay * self.counterplay[spot.index()]
                    + weights.counter_threat * among(self.forcing);
                let holding = weights.holding + weights.holding_per_loss * through;
                Effort {
                    to_succeed: two_to_the(weights.holding_per_point * points + holding),
                    to_fail: weights.least_refutation + two_to_the(-points),
                }
            }
        }
    }
}

/// The attacker's moves that make no threat, but leave two lines of two gaps
/// that may cross.
fn menacing(position: &Position, forcing: Squares) -> Squares {
    let (mut menacing, mut seen) = (Squares::NONE, Squares::NONE);
    for gaps in position.gaps(Role::Attacker) {
        let triple = gaps.only_if(gaps.without_first().is_pair());
        menacing |= triple.only_if(triple.meets(forcing)) | (triple & seen);
        seen |= triple;
    }
    menacing - forcing
}

/// A weight of the potential, where a completed line is 1.
fn in_units(weight: u32) -> f32 {
    weight as f32 / COMPLETE as f32
}

/// Roughly, by writing `power` into the exponent of a float. Unlike `exp2`, that
/// is the same on every machine.
fn two_to_the(power: f32) -> f32 {
    const BIAS: f32 = 127.0;
    const EXPONENT_UNIT: f32 = (1 << 23) as f32;
    f32::from_bits(((power.clamp(-30.0, 30.0) + BIAS) * EXPONENT_UNIT) as u32)
}
