//! Looks for a VCF, a victory by continuous fours.
//!
//! A four leaves one reply, so this sees much further than a search that tries
//! every move, and is quick enough to ask at every position. The reply may be a
//! four too, which must then be blocked with a four: a win found here is proved.

use super::duel::{Choice, Duel};
use super::shape::Shape;
use super::threat::Threat;
use crate::base::{Cell, Meter, Score, Spent, sort};

/// The most fours in one sequence.
const MAX_FOURS: usize = 12;

/// The weakest four that is tried. A lone one prepares nothing.
const MIN_THREAT: Threat = Threat::FourAndTwo;

/// Which of those fours are tried. One that is left out can only hide a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fours {
    Every,
    /// Those that can be seen, without making them, to prepare something. That spares
    /// three failures in four, and misses about one win in fifty.
    Promising,
}

/// A forced win for the side to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    pub(crate) first: Cell,
    pub(crate) score: Score,
}

impl Duel {
    /// A win by fours alone, if one is in sight.
    pub(crate) fn find_vcf(
        &mut self,
        which: Fours,
        meter: &mut Meter,
    ) -> Result<Option<Attack>, Spent> {
        let least = if self.is_restricted(1) {
            Threat::Four
        } else {
            MIN_THREAT
        };
        if !self.mover().has(least) {
            return Ok(None);
        }
        self.attack(MAX_FOURS, None, which, meter)
    }

    /// Tries up to `fours` more. The next must build on `last`, the latest that
    /// was freely chosen, or unrelated fours would be tried in every order.
    fn attack(
        &mut self,
        fours: usize,
        last: Option<Cell>,
        which: Fours,
        meter: &mut Meter,
    ) -> Result<Option<Attack>, Spent> {
        let (moves, is_forced) = match self.choice() {
            _ if fours == 0 => return Ok(None),
            Choice::Block(_) => (self.moves(), true),
            Choice::Defend | Choice::Free => (self.fours_after(last, which), false),
        };
        for first in moves {
            meter.spend(self.node_cost())?;
            let last = if is_forced { last } else { Some(first) };
            self.play(first);
            let score = self.defend(fours - 1, last, which, meter);
            self.take_back();
            if let Some(score) = score? {
                return Ok(Some(Attack { first, score }));
            }
        }
        Ok(None)
    }

    /// The score of the attacker's last move, if the defender must block and still loses.
    fn defend(
        &mut self,
        fours: usize,
        last: Option<Cell>,
        which: Fours,
        meter: &mut Meter,
    ) -> Result<Option<Score>, Spent> {
        if let Some(score) = self.static_result() {
            return Ok(score.is_loss().then_some(score.for_last_mover()));
        }
        let Choice::Block(block) = self.choice() else {
            return Ok(None);
        };
        meter.spend(self.node_cost())?;
        self.play(block);
        let score = match self.static_result() {
            Some(score) => Ok(score.is_win().then_some(score)),
            None => self
                .attack(fours, last, which, meter)
                .map(|won| Some(won?.score)),
        };
        self.take_back();
        Ok(score?.map(|it| it.for_last_mover().for_last_mover()))
    }

    /// The fours that build on `last`, or all of them, most promising first.
    fn fours_after(&self, last: Option<Cell>, which: Fours) -> Vec<Cell> {
        let mover = self.mover();
        let is_tried = |&cell: &Cell| which == Fours::Every || self.is_promising(cell);
        let mut fours: Vec<Cell> = match last {
            Some(last) => {
                let in_line = self
                    .board()
                    .axes()
                    .iter()
                    .enumerate()
                    .flat_map(|(index, axis)| {
                        let cells = axis.around(last).cells.iter().copied();
                        cells.filter(move |&cell| mover.shape(cell, index) >= Shape::Three)
                    });
                in_line
                    .filter(|&cell| mover.threat(cell) >= MIN_THREAT)
                    .filter(is_tried)
                    .collect()
            }
            None => mover.fours(MIN_THREAT).filter(is_tried).collect(),
        };
        if self.is_restricted(0) {
            fours.retain(|&cell| !self.is_forbidden(cell, 0));
        }
        sort::by_key(&mut fours, |&cell| -i32::from(mover.rating(cell).to_play));
        match self.four_against_a_foul() {
            Some(four) => [vec![four], fours].concat(),
            None => fours,
        }
    }

    /// A four of White's whose block is now forbidden to Black.
    fn four_against_a_foul(&self) -> Option<Cell> {
        let mut fours = self
            .is_restricted(1)
            .then(|| self.mover().fours(Threat::Four))?;
        fours.find(|&four| {
            self.winning_after(four, 0)
                .any(|block| self.is_forbidden(block, 1))
        })
    }

    /// Whether the four on `cell` is a fork, or prepares a double three or another
    /// four that would be tried.
    fn is_promising(&self, cell: Cell) -> bool {
        let mover = self.mover();
        let crosses = |&axis: &usize| (Shape::Two..Shape::Four).contains(&mover.shape(cell, axis));
        let follows = |(shape, threat): (Shape, Threat)| {
            shape >= Shape::Three && (threat >= MIN_THREAT || threat == Threat::DoubleThree)
        };
        mover.threat(cell) >= Threat::FourAndThree
            || (0..4).filter(crosses).any(|axis| {
                self.foreseen(cell, axis)
                    .is_none_or(|mut squares| squares.any(follows))
            })
    }
}
