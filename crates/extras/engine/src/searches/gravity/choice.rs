//! Chooses among the moves that keep a proved value: the shortest win, the
//! longest defence, or the draw that looks best.

use super::grid::Grid;
use super::mask::Mask;
use super::position::Position;
use super::score::ExactValue;
use super::solver::Solver;
use crate::base::{Meter, Spent, Value};

/// A move that keeps `value`, which gets better for as long as there is time.
#[derive(Debug)]
pub(super) struct Choice<M> {
    pub(super) value: Value,
    pub(super) best: M,
    /// How many moves of both sides the round lasts under best play, once known.
    pub(super) plies: Option<u8>,
    /// As many of those moves as there was time to find.
    pub(super) line: Vec<M>,
}

impl<M: Mask> Choice<M> {
    pub(super) fn new(value: Value, best: M) -> Choice<M> {
        Choice {
            value,
            best,
            plies: None,
            line: Vec::new(),
        }
    }

    /// Among equal moves it takes the first of `preferred`, which has them all.
    pub(super) fn improve<G: Grid<Mask = M>>(
        &mut self,
        solver: &mut Solver<G>,
        position: &Position<M>,
        preferred: &[M],
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let mut first_reaching = |target: ExactValue| {
            for &square in preferred {
                if solver
                    .move_among(position, square, target, meter)?
                    .is_some()
                {
                    return Ok(Some(square));
                }
            }
            Ok(None)
        };
        // Iterative deepening: a short game is far cheaper to rule out than a long one.
        let ending_in = |plies| ExactValue::ending_in(plies, position.free_count);
        let plies = match self.value {
            Value::Draw => {
                self.best = first_reaching(ExactValue::DRAW)?.unwrap_or(self.best);
                return Ok(());
            }
            Value::Win => {
                let mut plies = 1;
                loop {
                    if let Some(square) = first_reaching(ending_in(plies))? {
                        self.best = square;
                        break plies;
                    }
                    plies += 2;
                }
            }
            Value::Loss => {
                let mut plies = 2;
                while let Some(square) = first_reaching(ending_in(plies).just_above())? {
                    self.best = square;
                    plies += 2;
                }
                plies
            }
        };
        self.plies = Some(plies);
        self.find_line(solver, *position, plies, meter)
    }

    fn find_line<G: Grid<Mask = M>>(
        &mut self,
        solver: &mut Solver<G>,
        mut position: Position<M>,
        plies: u8,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        self.line = vec![self.best];
        let mut square = self.best;
        for plies_left in (1..plies).rev() {
            position = position.after(solver.grid(), square);
            let score = ExactValue::ending_in(plies_left, position.free_count);
            match solver.move_reaching(&position, score, meter)? {
                Some(next) => square = next,
                None => break,
            }
            self.line.push(square);
        }
        Ok(())
    }
}
