//! The four searches for standard rules and two seats, put to work as one.
//!
//! The solver proves what fits it, the threat prover looks for forced wins on
//! larger boards, pairings prove draws there, and the heuristic guesses at the rest.

use rand::seq::IndexedRandom;
use square::Place;

use super::plan::{self, Prospect};
use super::threats::{Ready, Threats};
use crate::base::{Dice, Finding, Meter, Root, Search, Share, Value};
use crate::searches::standard::heuristic::Heuristic;
use crate::searches::standard::pairing;
use crate::searches::standard::solver::{Solver, drawing_moves};

/// What the solver can do for a position.
enum Prover {
    /// Search it.
    Solver(Box<Solver>),
    /// It has proved a draw without search, which these moves keep.
    Draw(Vec<Place>),
    /// Nothing: the board is too wide.
    Absent,
}

/// The solver, the threat prover and the heuristic, as one search.
#[derive(Default)]
pub(super) struct Standard {
    /// The moves of the position that was last asked about, and its prover.
    prepared: Option<(Vec<Place>, Prover)>,
    threats: Threats,
    pub(super) heuristic: Heuristic,
}

impl Standard {
    /// Which proof a move in a game should try.
    pub(super) fn size_up(&mut self, root: &Root, meter: &mut Meter) -> Prospect {
        match self.prover(root, meter) {
            Some(Prover::Solver(solver)) => Prospect::Solver {
                squares_in_play: solver.squares_in_play(),
            },
            Some(Prover::Draw(_)) => Prospect::KnownDraw,
            Some(Prover::Absent) | None => Prospect::Threats,
        }
    }

    /// `None` if `meter` ran out before that was known.
    fn prover(&mut self, root: &Root, meter: &mut Meter) -> Option<&mut Prover> {
        let board = root.board;
        self.prepared.take_if(|(moves, _)| moves != board.moves());
        if self.prepared.is_none() {
            let prover = match Solver::new(board, plan::solver_memory(meter.memory()), meter) {
                Some(solver) => Prover::Solver(Box::new(solver)),
                None => drawing_moves(board, meter).map_or(Prover::Absent, Prover::Draw),
            };
            meter.spend(0).ok()?;
            self.prepared = Some((board.moves().to_vec(), prover));
        }
        self.prepared.as_mut().map(|(_, prover)| prover)
    }

    /// The threat prover, which has most of the memory unless the solver does.
    fn threats(&mut self, meter: &Meter) -> Ready<'_> {
        let bytes = match self.prepared {
            Some((_, Prover::Solver(_))) => plan::side_memory(meter.memory()),
            _ => plan::lone_threats_memory(meter.memory()),
        };
        self.threats.within(bytes, meter)
    }

    fn prove_by_pairing(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        let keeping = meter.lend(plan::PAIRING, |meter| {
            pairing::drawing_moves(root.board, meter)
        })?;
        let best = *keeping.first()?;
        self.prepared.as_mut()?.1 = Prover::Draw(keeping);
        Some(Finding::proved(best, Value::Draw))
    }

    pub(super) fn prove_by_threats(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        self.threats(meter).prove(root, meter)
    }
}

impl Search for Standard {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        if let Prover::Solver(solver) = self.prover(root, meter)?
            && solver.squares_in_play() > plan::SOLVER_REACH
            && let Some(proof) = meter.lend(plan::THREATS_BEFORE_SOLVER, |meter| {
                self.prove_by_threats(root, meter)
            })
        {
            return Some(proof);
        }
        match self.prover(root, meter)? {
            Prover::Solver(solver) => {
                let value = solver.value(meter).ok()?;
                let best = solver.any_keeping(value, meter).ok()??;
                Some(Finding::proved(best, value))
            }
            Prover::Draw(keeping) => Some(Finding::proved(*keeping.first()?, Value::Draw)),
            Prover::Absent => self
                .prove_by_pairing(root, meter)
                .or_else(|| self.prove_by_threats(root, meter)),
        }
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        meter.lend(Share::ALL, |meter| {
            // The other tables are still held while the heuristic fills its own.
            if let Some((_, Prover::Solver(_))) = self.prepared {
                meter.set_aside(plan::solver_memory(meter.memory()));
            }
            meter.set_aside(self.threats.bytes());
            self.heuristic.guess(root, meter, dice)
        })
    }

    fn refine(
        &mut self,
        root: &Root,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        let Some(value) = proof.value else {
            return proof;
        };
        if matches!(self.prover(root, meter), Some(Prover::Absent)) || !proof.line.is_empty() {
            return self.threats(meter).refine(root, proof, meter);
        }
        let preferred = match self.prover(root, meter) {
            Some(Prover::Solver(solver)) => return solver.refine(proof, meter, dice),
            Some(Prover::Draw(keeping)) => {
                let mut promising = root.survey().best_places();
                promising.retain(|place| keeping.binary_search(place).is_ok());
                let best = promising.choose(dice).or_else(|| keeping.choose(dice));
                best.copied()
            }
            Some(Prover::Absent) | None => None,
        };
        preferred.map_or(proof, |best| Finding::proved(best, value))
    }

    fn value_of(
        &mut self,
        root: &Root,
        place: Place,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Option<Value> {
        match self.prover(root, meter)? {
            Prover::Solver(solver) => solver.value_of(place, ceiling, meter).ok(),
            Prover::Draw(keeping) if keeping.binary_search(&place).is_ok() => Some(Value::Draw),
            Prover::Draw(_) => root
                .value_after(place, meter, |next, meter| {
                    pairing::drawing_moves(next.board, meter).map(|_| Value::Draw)
                })
                .or_else(|| self.threats(meter).value_of(root, place, ceiling, meter)),
            Prover::Absent => self.threats(meter).value_of(root, place, ceiling, meter),
        }
    }
}
