//! Chooses among the moves that keep the value.
//!
//! Proof ranks them all alike, but an opponent does not. A win is taken by the
//! shortest road, a loss is put off longest, and a draw is played so as to
//! leave the most losing replies. The dice settle what is still level.
//!
//! A move is returned only once it is proved to keep the value. The length of a
//! win or a loss may take what is left of the budget. Counting traps gets a
//! fixed number of positions, which keeps a drawn game prompt.

use rand::seq::SliceRandom;
use square::Place;

use super::Solver;
use super::position::{Role, Side};
use super::potential::Potential;
use crate::base::{Dice, Finding, Limit, Meter, Share, Spent, Value, sort};

/// How many positions the counting of traps may cost, and then the proof of its favourite.
const TRAPS: Share = Share::nodes(60_000);

impl Solver {
    /// The best of the moves that keep the value that `proof` gives the board,
    /// as far as `meter` allows.
    pub(crate) fn refine(&mut self, proof: Finding, meter: &mut Meter, dice: &mut Dice) -> Finding {
        let mut moves = self.moves();
        moves.shuffle(dice);
        let (preferred, plies) = match proof.value {
            Some(Value::Win) => self.quickest_win(&moves, meter).ok().flatten().unzip(),
            Some(Value::Draw) => (self.trickiest_draw(moves, meter).ok().flatten(), None),
            Some(Value::Loss) => {
                let count = moves.len();
                // Running out leaves the moves that have lasted longest so far.
                let plies = self.keep_longest_defences(&mut moves, meter).ok().flatten();
                let has_chosen = plies.is_some() || moves.len() < count;
                (has_chosen.then(|| moves[0]), plies)
            }
            None => (None, None),
        };
        match preferred {
            Some(best) => Finding {
                best,
                plies: plies.or(proof.plies.filter(|_| proof.value == Some(Value::Loss))),
                line: Vec::new(),
                ..proof
            },
            None => proof,
        }
    }

    /// The move that the proof of `value` began with, or else the first that keeps it.
    pub(crate) fn any_keeping(
        &mut self,
        value: Value,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        let proved = match value {
            Value::Win => self.ask(Side::Us, Limit::NONE, meter)?.best,
            _ if self.is_empty_board => None,
            _ => self.ask(Side::Them, Limit::NONE, meter)?.best,
        };
        match proved {
            Some(spot) => Ok(Some(self.arena.places()[spot.index()])),
            None => self.first_keeping(value, self.moves(), meter),
        }
    }

    /// The squares in play or, if there are none, all that are empty.
    fn moves(&self) -> Vec<Place> {
        match self.arena.places() {
            [] => self.free.clone(),
            in_play => in_play.to_vec(),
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

    /// The limits worth asking about, soonest first, each with its count of marks.
    fn limits(&self) -> impl Iterator<Item = (Limit, usize)> + use<> {
        (1..=self.squares_in_play().div_ceil(2)).map(|marks| (Limit::of(marks as u8), marks))
    }

    /// The move, and how many plies its win takes.
    fn quickest_win(
        &mut self,
        moves: &[Place],
        meter: &mut Meter,
    ) -> Result<Option<(Place, usize)>, Spent> {
        for (limit, marks) in self.limits() {
            if self.ask(Side::Us, limit, meter)?.winner == Role::Defender {
                continue;
            }
            for &place in moves {
                if self.wins_after(place, Side::Us, limit, meter)? {
                    return Ok(Some((place, 2 * marks - 1)));
                }
            }
        }
        Ok(None)
    }

    /// Strikes out the `moves` that lose sooner than others do, and says how
    /// many plies the rest last.
    fn keep_longest_defences(
        &mut self,
        moves: &mut Vec<Place>,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Spent> {
        for (limit, marks) in self.limits() {
            let mut lasting = Vec::new();
            for &place in moves.iter() {
                if !self.wins_after(place, Side::Them, limit, meter)? {
                    lasting.push(place);
                }
            }
            if lasting.is_empty() {
                return Ok(Some(2 * marks));
            }
            *moves = lasting;
        }
        Ok(None)
    }

    fn trickiest_draw(
        &mut self,
        mut moves: Vec<Place>,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        // Running out leaves the order that the last whole count gave.
        let _ = meter.lend(TRAPS, |meter| self.sort_by_traps(&mut moves, meter));
        meter.lend(TRAPS, |meter| self.first_keeping(Value::Draw, moves, meter))
    }

    /// Puts first the moves with most losing replies, seeing further each round.
    /// Short of the last, traps may lie out of sight, so among equals the move
    /// that adds most to our potential goes first.
    fn sort_by_traps(&mut self, moves: &mut [Place], meter: &mut Meter) -> Result<(), Spent> {
        let shuffled = moves.to_vec();
        let attack = Potential::of(&self.arena.question(Side::Us, Limit::NONE), Role::Attacker);
        let weight = |place| Some(attack.through(self.arena.spot_at(place)?.index()));
        let lightness = |&place: &Place| weight(place).map_or(1, |it| -(it as i32));
        sort::by_key(moves, lightness);
        let heaviest_first = moves.to_vec();
        for (limit, order) in [
            (Limit::of(3), &heaviest_first),
            (Limit::of(5), &heaviest_first),
            (Limit::NONE, &shuffled),
        ] {
            let mut keys = Vec::new();
            for &place in order {
                keys.push(-(self.losing_replies(place, limit, meter)? as i64));
            }
            moves.copy_from_slice(order);
            sort::by_keys(moves, keys);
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
        let passed = self.workers.lead().solve(position.after(None), meter)?;
        if passed.winner == Role::Defender
            || position
                .gaps(Role::Defender)
                .any(|gaps| !gaps.has_several())
        {
            return Ok(0);
        }
        let mut losing = self.free.len() - 1;
        for reply in (position.free & passed.zone).spots() {
            let proof = self
                .workers
                .lead()
                .solve(position.after(Some(reply)), meter)?;
            losing -= usize::from(proof.winner == Role::Defender);
        }
        Ok(losing)
    }
}
