//! The exact solver, for two seats. Whatever it returns is proved.
//!
//! A value is two yes-or-no answers: can we force a win, and can they? This
//! file asks those questions, `search.rs` and `dfpn.rs` take turns to answer
//! them, and `choice.rs` picks among the moves that keep the value.
//! `docs/engine/solver.md` has the pictures.
//!
//! On an empty board the second question needs no search. If the second player
//! had a winning plan, the first could make any move and then follow that plan
//! itself, since an extra mark never hurts. This is *strategy stealing*.

mod arena;
mod choice;
mod dfpn;
mod effort;
mod frontier;
mod key;
mod matching;
mod options;
mod ordering;
mod outlook;
mod pairing;
mod position;
mod potential;
mod proof;
mod proofs;
mod search;
mod simplify;
mod squares;
mod symmetry;
#[cfg(test)]
mod tests;
mod threats;
mod turns;
mod unpaired;
pub(crate) mod weights;
mod wide;

use board::Board;
use square::Place;

use self::arena::Arena;
use self::position::{Position, Role, Side};
use self::proof::Proof;
use self::search::MaskSearch;
use self::symmetry::Symmetry;
pub(crate) use self::wide::drawing_moves;
use crate::base::{Limit, Meter, Spent, Value, Workers};

/// Proves things about one unfinished board, and remembers them while it lives.
#[derive(Debug)]
pub(crate) struct Solver {
    /// The empty squares, whether or not they are in play.
    free: Vec<Place>,
    is_empty_board: bool,
    arena: Arena,
    workers: Workers<MaskSearch>,
}

impl Solver {
    /// `None` if `board`, which has two seats, has too many squares in play.
    /// Its tables may grow to `memory` bytes.
    pub(crate) fn new(board: &Board, memory: usize, meter: &mut Meter) -> Option<Solver> {
        let arena = Arena::of(board, meter)?;
        let workers = Workers::new(meter, memory, |link, bytes| {
            MaskSearch::new(Symmetry::all(&arena, board.size()), bytes, link)
        });
        Some(Solver {
            free: board.free_places().collect(),
            is_empty_board: board.free_count() == board.size().area(),
            arena,
            workers,
        })
    }

    /// Runs df-pn with `weights`, in search of a win of the side to move, or else of the other.
    /// It gives the positions that were visited, as an error if `meter` ran out.
    #[cfg(feature = "tuning")]
    pub(crate) fn time_dfpn(
        mut self,
        weights: weights::Weights,
        mover_attacks: bool,
        meter: &mut Meter,
    ) -> Result<u64, u64> {
        let attacker = if mover_attacks { Side::Us } else { Side::Them };
        let search = self.workers.lead();
        search.weights = weights;
        let proof = search.dfpn(&self.arena.question(attacker, Limit::NONE), meter);
        proof.map(|_| search.visited).map_err(|_| search.visited)
    }

    /// How many squares lie on an open line.
    pub(crate) fn squares_in_play(&self) -> usize {
        self.arena.places().len()
    }

    /// The value of the board for the side to move.
    pub(crate) fn value(&mut self, meter: &mut Meter) -> Result<Value, Spent> {
        if self.ask(Side::Us, Limit::NONE, meter)?.winner == Role::Attacker {
            return Ok(Value::Win);
        }
        if self.is_empty_board || self.ask(Side::Them, Limit::NONE, meter)?.winner == Role::Defender
        {
            return Ok(Value::Draw);
        }
        Ok(Value::Loss)
    }

    /// What the legal move `place` is worth to the side to move. No move is
    /// worth more than `ceiling`, the value of the board if that is known.
    pub(crate) fn value_of(
        &mut self,
        place: Place,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Result<Value, Spent> {
        match ceiling {
            Some(Value::Loss) => return Ok(Value::Loss),
            // They would win after this move only if the first player always did.
            Some(Value::Draw) if self.is_empty_board => return Ok(Value::Draw),
            Some(Value::Draw) => {}
            Some(Value::Win) | None => {
                if self.wins_after(place, Side::Us, Limit::NONE, meter)? {
                    return Ok(Value::Win);
                }
            }
        }
        let loses = self.wins_after(place, Side::Them, Limit::NONE, meter)?;
        Ok(if loses { Value::Loss } else { Value::Draw })
    }

    fn ask(&mut self, attacker: Side, limit: Limit, meter: &mut Meter) -> Result<Proof, Spent> {
        self.answer(&self.arena.question(attacker, limit), meter)
    }

    fn answer(&mut self, position: &Position, meter: &mut Meter) -> Result<Proof, Spent> {
        self.workers.race(meter, &|search, meter| {
            search.answer(position.clone(), meter)
        })
    }

    /// Whether `attacker` wins within `limit` if we play `place`, which counts
    /// towards the limit when the attacker is us.
    fn wins_after(
        &mut self,
        place: Place,
        attacker: Side,
        limit: Limit,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let spot = self.arena.spot_at(place);
        if spot.is_some_and(|spot| self.arena.lines(Side::Us).contains(&spot.into())) {
            return Ok(attacker == Side::Us);
        }
        let position = self.arena.question(attacker, limit).after(spot);
        Ok(self.answer(&position, meter)?.winner == Role::Attacker)
    }
}
