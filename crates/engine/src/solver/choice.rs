//! Chooses among the moves that keep the value.
//!
//! Proof ranks them all alike, but an opponent does not. A win is taken by the
//! shortest road, a loss is put off longest, and a draw is played so as to
//! leave the most losing replies. The dice settle what is still level.
//!
//! A move is returned only once it is proved to keep the value. The preference
//! is a luxury, so it gets a fixed ration of positions: that keeps the answer
//! prompt, and the same on every machine.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use square::Place;

use super::Solver;
use super::arena::Side;
use super::position::{Limit, Role};
use crate::budget::{Meter, Spent};
use crate::{Dice, Value};

/// How many positions the shortest win, or the longest defence, may cost.
const LENGTH_RATION: u64 = 250_000;

/// How many the counting of traps may cost, and then the proof of its favourite.
const TRAP_RATION: u64 = 60_000;

impl Solver<'_> {
    /// A move that keeps `value`, which is the value of the board.
    pub(crate) fn choose(
        &mut self,
        value: Value,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Place> {
        let mut moves = self.arena.places().to_vec();
        if moves.is_empty() {
            moves.extend(self.board.free_places());
        }
        moves.shuffle(dice);
        if value == Value::Loss {
            // Running out leaves the moves that have lasted longest so far.
            let _ = meter.lend_nodes(LENGTH_RATION, |meter| {
                self.keep_most_stubborn(&mut moves, meter)
            });
            return moves.first().copied();
        }
        let sure = self.any_keeping(value, meter).ok()?;
        let preferred = match value {
            Value::Win => meter.lend_nodes(LENGTH_RATION, |meter| self.quickest_win(&moves, meter)),
            _ => self.trickiest_draw(moves, meter),
        };
        preferred.ok().flatten().or(sure)
    }

    /// The move that the proof of `value` began with, or else the first that keeps it.
    fn any_keeping(&mut self, value: Value, meter: &mut Meter) -> Result<Option<Place>, Spent> {
        let proved = match value {
            Value::Win => self.ask(Side::Us, Limit::Ever, meter)?.best,
            _ if self.board.moves().is_empty() => None,
            _ => self.ask(Side::Them, Limit::Ever, meter)?.best,
        };
        match proved {
            Some(spot) => Ok(Some(self.arena.places()[spot.index()])),
            None => self.first_keeping(value, self.arena.places().to_vec(), meter),
        }
    }

    fn first_keeping(
        &mut self,
        value: Value,
        moves: Vec<Place>,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        for place in moves {
            if self.value_of(place, Some(value), meter)? == value {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// The limits worth asking about, soonest first.
    fn limits(&self) -> impl Iterator<Item = Limit> + use<> {
        (1..=self.squares_in_play().div_ceil(2) as u8).map(Limit::Within)
    }

    fn quickest_win(&mut self, moves: &[Place], meter: &mut Meter) -> Result<Option<Place>, Spent> {
        for limit in self.limits() {
            if self.ask(Side::Us, limit, meter)?.winner == Role::Defender {
                continue;
            }
            for &place in moves {
                if self.wins_after(place, Side::Us, limit, meter)? {
                    return Ok(Some(place));
                }
            }
        }
        Ok(None)
    }

    /// Strikes out the `moves` that lose sooner than others do.
    fn keep_most_stubborn(
        &mut self,
        moves: &mut Vec<Place>,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        for limit in self.limits() {
            let mut lasting = Vec::new();
            for &place in moves.iter() {
                if !self.wins_after(place, Side::Them, limit, meter)? {
                    lasting.push(place);
                }
            }
            if lasting.is_empty() {
                break;
            }
            *moves = lasting;
        }
        Ok(())
    }

    fn trickiest_draw(
        &mut self,
        mut moves: Vec<Place>,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        // Running out leaves the order that the last whole count gave.
        let _ = meter.lend_nodes(TRAP_RATION, |meter| self.sort_by_traps(&mut moves, meter));
        meter.lend_nodes(TRAP_RATION, |meter| {
            self.first_keeping(Value::Draw, moves, meter)
        })
    }

    /// Puts first the moves with most losing replies, seeing further each round.
    fn sort_by_traps(&mut self, moves: &mut Vec<Place>, meter: &mut Meter) -> Result<(), Spent> {
        let shuffled = moves.clone();
        for limit in [Limit::Within(3), Limit::Within(5), Limit::Ever] {
            let mut counted = Vec::new();
            for &place in &shuffled {
                counted.push((self.losing_replies(place, limit, meter)?, place));
            }
            counted.sort_by_key(|&(traps, _)| Reverse(traps));
            *moves = counted.into_iter().map(|(_, place)| place).collect();
        }
        Ok(())
    }

    /// How many replies to `place` let us win within `limit`.
    fn losing_replies(
        &mut self,
        place: Place,
        limit: Limit,
        meter: &mut Meter,
    ) -> Result<usize, Spent> {
        let position = self
            .arena
            .question(Side::Us, limit)
            .after(self.arena.spot_at(place));
        // If a pass holds, so does every reply. If it loses, so does every reply
        // outside the zone. A reply that completes a line is not searched.
        let passed = self.search.solve(position.after(None), meter)?;
        if passed.winner == Role::Defender
            || position
                .gaps(Role::Defender)
                .any(|gaps| !gaps.has_several())
        {
            return Ok(0);
        }
        let mut losing = self.board.free_count() - 1;
        for reply in (position.free & passed.zone).spots() {
            let proof = self.search.solve(position.after(Some(reply)), meter)?;
            losing -= usize::from(proof.winner == Role::Defender);
        }
        Ok(losing)
    }
}
