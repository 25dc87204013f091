//! From the prover's yes-or-no answers to a value and a move, for two seats.

use super::game::Game;
use super::prover::{MAX_PLIES, Prover};
use crate::base::{Cell, Meter, Seat, Share, Spent, Value};

/// How many positions the choice among drawing moves may cost.
const TRAPS: Share = Share::nodes(300_000);

/// With this few moves left, a limit in between costs about as much as none.
const NEAR_THE_END: usize = 16;

/// A value, and a move that keeps it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub(super) value: Value,
    pub(super) best: Cell,
    /// A win or a loss comes within this many plies.
    pub(super) plies: Option<usize>,
}

impl<G: Game> Prover<'_, G> {
    /// The seat to move, and the other.
    fn sides(&self) -> (Seat, Seat) {
        (self.game.turn(), 1 - self.game.turn())
    }

    /// Asks ever further ahead, for both sides. A draw is proved once neither
    /// wins in all the moves that are left. `None` if that is too far to ask.
    pub(super) fn verdict(&mut self, meter: &mut Meter) -> Result<Option<Verdict>, Spent> {
        let (us, them) = self.sides();
        let (mut plies, mut holding) = (0, self.game.legal_moves().first().copied());
        let verdict =
            |value, best: Option<Cell>, plies| Ok(best.map(|best| Verdict { value, best, plies }));
        while plies < self.game.moves_left() {
            if plies == MAX_PLIES {
                return Ok(None);
            }
            plies = match self.game.moves_left() {
                left if left <= NEAR_THE_END && plies >= 4 => left,
                _ => (plies + (plies / 2).max(2)).min(MAX_PLIES),
            };
            if let Some(length) = self.wins(us, plies, meter)? {
                let best = self.succeeding_move(us, length, meter)?;
                return verdict(Value::Win, best, Some(length));
            }
            if let Some(length) = self.wins(them, plies, meter)? {
                return verdict(Value::Loss, holding, Some(length));
            }
            holding = self.succeeding_move(them, plies, meter)?;
        }
        verdict(Value::Draw, holding, None)
    }

    /// Improves `verdict` step by step, so that running out loses nothing.
    /// Among equals, the earliest of `moves` is taken.
    pub(super) fn refine(
        &mut self,
        verdict: &mut Verdict,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        match verdict.value {
            Value::Win => self.shorten(verdict, moves, meter),
            Value::Loss => self.prolong(verdict, moves, meter),
            Value::Draw => meter.lend(TRAPS, |meter| self.lay_traps(verdict, moves, meter)),
        }
    }

    fn shorten(
        &mut self,
        verdict: &mut Verdict,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let (us, _) = self.sides();
        let mut plies = verdict.plies.unwrap_or(MAX_PLIES);
        while let Some(shorter) = self.wins(us, plies - 1, meter)?
            && let Some(best) = self.succeeding_move(us, shorter, meter)?
        {
            plies = shorter;
            (verdict.best, verdict.plies) = (best, Some(plies));
        }
        for &cell in moves {
            if self.wins_after(cell, us, plies, meter)?.is_some() {
                verdict.best = cell;
                break;
            }
        }
        Ok(())
    }

    fn prolong(
        &mut self,
        verdict: &mut Verdict,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let (_, them) = self.sides();
        for plies in 1..=verdict.plies.unwrap_or(MAX_PLIES) {
            if self.wins_after(verdict.best, them, plies, meter)?.is_none() {
                continue;
            }
            match self.succeeding_move(them, plies, meter)? {
                Some(lasting) => verdict.best = lasting,
                None => {
                    verdict.plies = Some(plies);
                    break;
                }
            }
        }
        let Some(plies) = verdict.plies.filter(|&plies| plies > 1) else {
            return Ok(());
        };
        for &cell in moves {
            if self.wins_after(cell, them, plies - 1, meter)?.is_none() {
                verdict.best = cell;
                break;
            }
        }
        Ok(())
    }

    /// Takes the drawing move that leaves the most losing replies.
    fn lay_traps(
        &mut self,
        verdict: &mut Verdict,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let (us, them) = self.sides();
        let mut most = None;
        for &cell in moves {
            if self.wins_after(cell, them, MAX_PLIES, meter)?.is_some() {
                continue;
            }
            let traps = match self.game.play(cell) {
                Some(_) => Ok(0),
                None => self.losing_moves(us, meter),
            };
            self.game.take_back();
            if Some(traps?) > most {
                (verdict.best, most) = (cell, Some(traps?));
            }
        }
        Ok(())
    }

    /// How many legal moves let `attacker` win.
    fn losing_moves(&mut self, attacker: Seat, meter: &mut Meter) -> Result<usize, Spent> {
        let mut count = 0;
        for cell in self.game.legal_moves() {
            count += usize::from(self.wins_after(cell, attacker, MAX_PLIES, meter)?.is_some());
        }
        Ok(count)
    }
}
