//! Lines that are one or two marks from complete, and the moves that they force.
//!
//! A *threat* is a line with one gap. Whoever is to move and has one wins;
//! whoever faces one must block it. A *fork* is a move that makes two threats
//! with different gaps, so that only one can be blocked. Whoever faces a fork
//! must take one of its three squares or make a threat: any other move loses.

use super::position::{Position, Role};
use super::proof::Proof;
use super::squares::{Spot, Squares};

/// What the shortest lines offer to the side to move, and to the other side.
#[derive(Debug)]
pub(super) struct Threats {
    pub(super) own: Chances,
    pub(super) facing: Chances,
}

impl Threats {
    pub(super) fn of(position: &Position) -> Threats {
        Threats {
            own: Chances::of(position, position.turn),
            facing: Chances::of(position, position.turn.other()),
        }
    }

    /// The proof, if a threat, a fork or the attacker's lack of lines decides
    /// `position` as it stands.
    pub(super) fn verdict(&self, position: &Position) -> Option<Proof> {
        if position.attack.is_empty() {
            return Some(Proof::new(Role::Defender, Squares::NONE));
        }
        let (mover, waiter) = (position.turn, position.turn.other());
        if let Some(spot) = self.own.winning.first() {
            let proof = Proof::new(mover, Squares::NONE).starting_with(spot);
            return Some(proof.outrunning(position, 1));
        }
        let proof = match self.facing.winning.len() {
            0 => {
                let spot = self.own.forking.first()?;
                Proof::new(mover, Fork::at(position, mover, spot).zone).starting_with(spot)
            }
            1 => return None,
            _ => Proof::new(waiter, self.facing.winning.spots().take(2).collect()),
        };
        // The loser gets one move before the winner completes its line.
        Some(proof.outrunning(position, 2))
    }

    /// Where there is no verdict, the only move that does not lose at once.
    pub(super) fn forced_block(&self) -> Option<Spot> {
        self.facing.winning.first()
    }
}

/// What one side can do with its next mark.
#[derive(Debug, Default)]
pub(super) struct Chances {
    /// The squares that complete a line.
    winning: Squares,
    /// The squares that make a threat.
    pub(super) forcing: Squares,
    /// The squares that make two. No two lines of a side have the same gaps.
    pub(super) forking: Squares,
}

impl Chances {
    fn of(position: &Position, role: Role) -> Chances {
        let mut chances = Chances::default();
        for gaps in position.gaps(role) {
            let pair = gaps.only_if(gaps.is_pair());
            chances.winning |= gaps.only_if(!gaps.has_several());
            chances.forking |= chances.forcing & pair;
            chances.forcing |= pair;
        }
        chances
    }
}

/// A fork that one side could make next.
#[derive(Debug)]
pub(super) struct Fork {
    /// The move, and the gaps of the threats that it makes.
    pub(super) zone: Squares,
    /// Where one mark prevents it. Of three threats, two would still be left.
    pub(super) stops: Squares,
}

impl Fork {
    pub(super) fn at(position: &Position, role: Role, spot: Spot) -> Fork {
        let prongs = position
            .gaps(role)
            .filter(|&gaps| gaps.contains(spot) && gaps.is_pair());
        let zone: Squares = prongs.take(3).collect();
        let stops = if zone.len() > 3 { spot.into() } else { zone };
        Fork { zone, stops }
    }
}
