//! Threat-space search: looks for a win in which every move is a threat.
//!
//! A four leaves one reply and an open three leaves a few, so these searches
//! see much further than one that tries every move. The attacker's moves are
//! chosen freely, but the defender gets all of its own, counter-fours
//! included: a win found here is proved.

use std::cmp::Reverse;

use super::duel::{Choice, Duel};
use super::geometry::Cell;
use super::rating::Threat;
use super::score::Score;
use super::shape::Shape;
use crate::budget::{Meter, Spent};

/// The most fours in one sequence.
const MOST_FOURS: usize = 12;

/// A forced win for the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attack {
    pub(super) first: Cell,
    pub(super) score: Score,
}

/// Which moves an attack may go on with.
#[derive(Clone, Copy, Debug)]
struct Limits {
    /// How many more moves the attacker has.
    moves: usize,
    /// The weakest move that is tried: some kind of four, or an open three.
    least: Threat,
    /// Its last free move. The next must build on that, or the search would
    /// try unrelated threats in every order.
    after: Option<Cell>,
}

impl Duel {
    /// A victory by continuous fours. It is quick enough to ask at every position.
    pub(super) fn find_vcf(&mut self, meter: &mut Meter) -> Result<Option<Attack>, Spent> {
        if !self.mover().has(Threat::FourAndTwo) {
            return Ok(None);
        }
        let limits = Limits {
            moves: MOST_FOURS,
            least: Threat::FourAndTwo,
            after: None,
        };
        self.attack(limits, meter)
    }

    /// A victory by continuous threats, which are fours and open threes. It
    /// tries the shortest first, until `meter` runs out.
    pub(super) fn find_vct(&mut self, meter: &mut Meter) -> Option<Attack> {
        let (least, after) = (Threat::Three, None);
        let mut attempts = (1..=MOST_FOURS).map(|moves| {
            let limits = Limits {
                moves,
                least,
                after,
            };
            self.attack(limits, meter)
        });
        attempts.find_map(Result::transpose)?.ok()
    }

    fn attack(&mut self, limits: Limits, meter: &mut Meter) -> Result<Option<Attack>, Spent> {
        let (moves, is_forced) = match self.choice() {
            _ if limits.moves == 0 => return Ok(None),
            Choice::Block(cell) => (vec![cell], true),
            Choice::Defend => (self.threats(limits, limits.least.max(Threat::Four)), false),
            Choice::Free => (self.threats(limits, limits.least), false),
        };
        for first in moves {
            meter.spend(self.node_cost())?;
            let next = Limits {
                moves: limits.moves - 1,
                after: if is_forced { limits.after } else { Some(first) },
                ..limits
            };
            self.play(first);
            let score = self.defend(next, meter);
            self.take_back();
            if let Some(score) = score? {
                return Ok(Some(Attack { first, score }));
            }
        }
        Ok(None)
    }

    /// The attacker's score, if every defence fails.
    fn defend(&mut self, limits: Limits, meter: &mut Meter) -> Result<Option<Score>, Spent> {
        if let Some(score) = self.static_result() {
            return Ok(score.is_loss().then_some(-score));
        }
        match self.choice() {
            Choice::Free => return Ok(None),
            Choice::Defend if limits.least >= Threat::Four => return Ok(None),
            _ => {}
        }
        let mut slowest = Score::win(self.ply() + 4);
        for defence in self.moves() {
            meter.spend(self.node_cost())?;
            self.play(defence);
            let score = match self.static_result() {
                Some(score) => Ok(score.is_win().then_some(score)),
                None => self.attack(limits, meter).map(|won| Some(won?.score)),
            };
            self.take_back();
            match score? {
                Some(score) => slowest = slowest.min(score),
                None => return Ok(None),
            }
        }
        Ok(Some(slowest))
    }

    /// The moves that threaten `least` or more, most promising first.
    fn threats(&self, limits: Limits, least: Threat) -> Vec<Cell> {
        let mover = self.mover();
        let is_threat = |&cell: &Cell| mover.rating(cell).threat >= least;
        let mut threats: Vec<Cell> = match limits.after {
            Some(last) => {
                let in_line = self.axes().enumerate().flat_map(|(index, axis)| {
                    let cells = axis.around(last).cells.iter().copied();
                    cells.filter(move |&cell| mover.shape(cell, index) >= Shape::Three)
                });
                in_line.filter(is_threat).collect()
            }
            None if least >= Threat::Four => mover.fours(least).collect(),
            None => self.candidates().filter(is_threat).collect(),
        };
        threats.sort_by_key(|&cell| Reverse(mover.rating(cell).to_play));
        threats
    }
}
