//! The searches for gravity, on bit masks. `docs/engine/gravity.md` has the pictures.
//!
//! | files | job |
//! |---|---|
//! | `mask`, `grid`, `position` | The board as bits |
//! | `solver`, `score` | Proofs |
//! | `zugzwang`, `ordering`, `key`, `bounds` | What makes them quick |
//! | `choice` | The shortest win or longest defence, and its line |
//! | `look_ahead`, `evaluation` | A move where there is no proof |
//! | `book` | The first moves on 7x6 |

pub(crate) mod book;
mod bounds;
mod choice;
mod evaluation;
mod grid;
mod key;
mod look_ahead;
mod mask;
mod ordering;
mod position;
mod score;
mod solver;
#[cfg(test)]
mod tests;
mod zugzwang;

use board::{Rules, WinRule};
use square::Place;
use variants::Known;

use self::choice::Choice;
use self::grid::{AnyGrid, ConnectFour, Grid};
use self::look_ahead::{LookAhead, Rated};
use self::position::Position;
use self::score::ExactValue;
use self::solver::Solver;
use crate::base::{Dice, Finding, Meter, Root, Search, Share, Terms, Value, Workers};

/// Ranking the moves that keep a proved value, before the solver chooses among them.
const RANKING: Share = Share::percent(20).at_most(20_000);

/// The look ahead gets one part in this many of the memory.
const MEMORY_PARTS: usize = 4;

/// It is sound for gravity with two seats and K in a row, from any position,
/// on a board whose width times one more than its height is at most 128.
pub(crate) fn search_for(rules: Rules) -> Option<Box<dyn Search>> {
    let Terms {
        variant: Known::Gravity,
        win: WinRule::InARow(k),
        seats: 2,
        size,
    } = Terms::of(rules)?
    else {
        return None;
    };
    let (width, height, k) = (size.width() as u32, size.height() as u32, k as u32);
    Some(if (width, height, k) == ConnectFour.shape() {
        Box::new(Gravity::new(ConnectFour, rules))
    } else if let Some(grid) = AnyGrid::<u64>::new(width, height, k) {
        Box::new(Gravity::new(grid, rules))
    } else {
        Box::new(Gravity::new(AnyGrid::<u128>::new(width, height, k)?, rules))
    })
}

/// The solver and the look ahead, as one search.
struct Gravity<G: Grid> {
    grid: G,
    rules: Rules,
    /// Made when first wanted, for only then is the budget known.
    solver: Option<Solver<G>>,
}

impl<G: Grid> Gravity<G> {
    fn new(grid: G, rules: Rules) -> Gravity<G> {
        Gravity {
            grid,
            rules,
            solver: None,
        }
    }

    fn solver(&mut self, meter: &Meter) -> &mut Solver<G> {
        let bytes = meter.memory() - meter.memory() / MEMORY_PARTS;
        let new = || Solver::new(self.grid, self.rules, bytes, meter);
        self.solver.get_or_insert_with(new)
    }

    fn rank(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Vec<Rated<G::Mask>> {
        let (grid, position) = (self.grid, &Position::of(self.grid, root.board));
        let ordering = self.solver(meter).ordering();
        let mut workers = Workers::new(meter, meter.memory() / MEMORY_PARTS, |link, bytes| {
            LookAhead::new(grid, ordering, bytes, link)
        });
        workers.guess(meter, dice, &|it, meter, dice| {
            it.rank(position, meter, dice)
        })
    }
}

impl<G: Grid> Search for Gravity<G> {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        if let Some(proof) = book::look_up(root.board, meter) {
            return Some(proof);
        }
        let position = Position::of(self.grid, root.board);
        let (value, best) = self.solver(meter).solve(&position, meter).ok()?;
        Some(Finding::proved(self.grid.place_of(best), value))
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let best = *self.rank(root, meter, dice).first()?;
        let place = self.grid.place_of(best.square);
        Some(match best.value() {
            Some(value) => Finding::proved(place, value),
            None => Finding::guessed(place, best.estimate()),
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
        let (grid, position) = (self.grid, Position::of(self.grid, root.board));
        let ranking = meter.lend(RANKING, |meter| self.rank(root, meter, dice));
        let preferred: Vec<G::Mask> = ranking.iter().map(|rated| rated.square).collect();
        let mut choice = Choice::new(value, grid.square_at(proof.best));
        // Running out leaves the best so far.
        let _ = choice.improve(self.solver(meter), &position, &preferred, meter);
        Finding {
            plies: choice.plies.map(usize::from),
            line: choice.line.iter().map(|&it| grid.place_of(it)).collect(),
            ..Finding::proved(grid.place_of(choice.best), value)
        }
    }

    fn value_of(
        &mut self,
        root: &Root,
        place: Place,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Option<Value> {
        let (position, square) = (
            Position::of(self.grid, root.board),
            self.grid.square_at(place),
        );
        for value in [Value::Win, Value::Draw] {
            let target = ExactValue::least_of(value);
            if ceiling.is_none_or(|ceiling| value <= ceiling)
                && let Some(_) = self
                    .solver(meter)
                    .move_among(&position, square, target, meter)
                    .ok()?
            {
                return Some(value);
            }
        }
        Some(Value::Loss)
    }
}
