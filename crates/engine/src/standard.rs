//! The searches for standard rules, which all rest on one fact: an extra mark
//! never hurts its owner.
//!
//! The solver proves what fits it, and the heuristic guesses at the rest.

use board::{Rules, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use square::Place;

use crate::budget::Meter;
use crate::root::Root;
use crate::search::{EVEN_SHARE, Finding, Search};
use crate::solver::{Solver, drawing_moves};
use crate::{Dice, Estimate, Value, heuristic};

/// With up to this many squares in play, a proof can be counted on.
const SURE_REACH: usize = 40;

/// The solver's share of a move's budget when a proof is likely.
const PROOF_SHARE: f64 = 0.9;

/// What the solver can do for a position.
enum Prover {
    /// Search it.
    Search(Box<Solver>),
    /// It has proved a draw without search, which these moves keep.
    Draw(Vec<Place>),
    /// Nothing: the board is too wide.
    Absent,
}

/// The solver and the heuristic, as one search.
#[derive(Default)]
pub(crate) struct Standard {
    /// The moves of the position that was last asked about, and its prover.
    prepared: Option<(Vec<Place>, Prover)>,
}

impl Standard {
    pub(crate) fn offer(rules: Rules) -> Option<Box<dyn Search>> {
        let is_sound = rules.variant() == Variant::Standard;
        is_sound.then(|| Box::new(Standard::default()) as _)
    }

    /// `None` if `meter` ran out before that was known.
    fn prover(&mut self, root: &Root, meter: &mut Meter) -> Option<&mut Prover> {
        let board = root.board;
        self.prepared.take_if(|(moves, _)| moves != board.moves());
        if self.prepared.is_none() {
            let prover = match Solver::new(board, solver_memory(meter), meter) {
                Some(solver) => Prover::Search(Box::new(solver)),
                None => drawing_moves(board, meter).map_or(Prover::Absent, Prover::Draw),
            };
            meter.spend(0).ok()?;
            self.prepared = Some((board.moves().to_vec(), prover));
        }
        self.prepared.as_mut().map(|(_, prover)| prover)
    }

    /// The heuristic opens an empty board without a search, so whether that
    /// opening wins is asked one move later.
    fn opening_wins(root: &Root, opening: Place, meter: &mut Meter) -> bool {
        let dice = &mut Dice::seed_from_u64(0);
        let value = root.value_after(opening, meter, |next, meter| {
            heuristic::search(next.board, next.survey(), meter, dice)?.value
        });
        value == Some(Value::Win)
    }
}

impl Search for Standard {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        match self.prover(root, meter)? {
            Prover::Search(solver) => {
                let value = solver.value(meter).ok()?;
                let best = solver.any_keeping(value, meter).ok()??;
                Some(Finding::proved(best, value))
            }
            Prover::Draw(keeping) => Some(Finding::proved(*keeping.first()?, Value::Draw)),
            Prover::Absent if root.board.free_count() == root.board.size().area() => {
                let opening = *root.survey().most_promising(1).first()?;
                let wins = Standard::opening_wins(root, opening, meter);
                wins.then(|| Finding::proved(opening, Value::Win))
            }
            Prover::Absent => None,
        }
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let found = meter.lend(1.0, |meter| {
            // The solver's table is still held while the heuristic fills its own.
            if let Some((_, Prover::Search(_))) = self.prepared {
                meter.set_aside(solver_memory(meter));
            }
            heuristic::search(root.board, root.survey(), meter, dice)
        })?;
        Some(match found.value {
            Some(value) => Finding::proved(found.best, value),
            None => Finding::guessed(found.best, Estimate::EVEN),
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
        let preferred = match self.prover(root, meter) {
            Some(Prover::Search(solver)) => solver.preferred(value, meter, dice),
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

    fn play(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        if !root.has_values() {
            return self.guess(root, meter, dice);
        }
        let share = meter.lend(EVEN_SHARE, |meter| match self.prover(root, meter) {
            Some(Prover::Search(solver)) if solver.squares_in_play() > SURE_REACH => EVEN_SHARE,
            Some(Prover::Search(_) | Prover::Draw(_)) => PROOF_SHARE,
            Some(Prover::Absent) | None => 0.0,
        });
        self.prove_or_guess(share, root, meter, dice)
    }

    fn value_of(
        &mut self,
        root: &Root,
        place: Place,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Option<Value> {
        match self.prover(root, meter)? {
            Prover::Search(solver) => solver.value_of(place, ceiling, meter).ok(),
            Prover::Draw(keeping) if keeping.binary_search(&place).is_ok() => Some(Value::Draw),
            Prover::Draw(_) | Prover::Absent => root.value_after(place, meter, |next, meter| {
                let dice = &mut Dice::seed_from_u64(0);
                heuristic::search(next.board, next.survey(), meter, dice)?.value
            }),
        }
    }
}

/// The solver's part of the memory. The rest is the heuristic's.
fn solver_memory(meter: &Meter) -> usize {
    meter.memory() / 8 * 7
}
