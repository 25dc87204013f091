//! The entry points: they choose a search and share out the budget.
//!
//! The solver goes first wherever the board fits it, and the heuristic gets
//! what is left, which is everything on a board that does not fit. A value is
//! only ever passed on from a search that proved it.

use std::collections::BTreeMap;

use board::{Board, Outcome};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use square::Place;

use crate::budget::Meter;
use crate::heuristic::{self, Finding};
use crate::solver::Solver;
use crate::{Advice, Analysis, Budget, Dice, Reason, Survey, Value};

/// With up to this many squares in play, a proof can be counted on.
const SURE_REACH: usize = 40;

/// The best move that `budget` can find; `None` if play has ended.
///
/// It answers at once when the move is forced or proved. `dice` chooses among
/// equal moves.
pub fn advise(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Advice> {
    let mut meter = Meter::start(budget);
    let mut expert = Expert::new(board)?;
    let finding = match expert.forced(dice) {
        Some(finding) => finding,
        None => {
            expert.call_solver(&mut meter);
            let is_sure = |solver: &Solver| solver.squares_in_play() <= SURE_REACH;
            let share = if expert.solver.as_ref().is_some_and(is_sure) {
                0.9
            } else {
                0.5
            };
            expert.think(share, &mut meter, dice)?
        }
    };
    Some(expert.explain(finding))
}

/// Like [`advise`], but for someone who wants the verdict: more of `budget`
/// goes to proving the value, even when the move is forced.
pub fn assess(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Advice> {
    let mut meter = Meter::start(budget);
    let mut expert = Expert::new(board)?;
    expert.call_solver(&mut meter);
    let finding = expert.assess(&mut meter, dice)?;
    Some(expert.explain(finding))
}

/// The value of `board` for the side to move, if `budget` is enough to prove
/// it. A finished board has a value too. With more than two seats there is none.
pub fn prove(board: &Board, budget: Budget) -> Option<Value> {
    let mut meter = Meter::start(budget);
    match board.outcome() {
        _ if board.rules().seats() > 2 => None,
        // The line was completed by the side that has just moved.
        Some(Outcome::Won(_)) => Some(Value::Loss),
        Some(Outcome::Drawn) => Some(Value::Draw),
        None => {
            let mut expert = Expert::new(board)?;
            // No move is wanted, so any dice will do.
            let dice = &mut Dice::seed_from_u64(0);
            expert
                .forced(dice)
                .and_then(|finding| finding.value)
                .or_else(|| {
                    expert.call_solver(&mut meter);
                    expert.prove(&mut meter, dice)
                })
        }
    }
}

/// Like [`assess`], and also values every legal move, all within `budget`.
pub fn analyze(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Analysis> {
    let mut meter = Meter::start(budget);
    let mut expert = Expert::new(board)?;
    expert.call_solver(&mut meter);
    let mut moves = expert.plain_values();
    let share = if expert.solver.is_some() { 0.8 } else { 1.0 };
    let mut finding = meter.lend(share, |meter| expert.assess(meter, dice))?;
    match finding.value {
        Some(Value::Loss) => moves.values_mut().for_each(|value| *value = finding.value),
        Some(_) => _ = moves.insert(finding.best, finding.value),
        None => {}
    }
    expert.value_moves(&mut moves, finding.value, &mut meter);
    if finding.value.is_none() {
        finding = best_proved(&moves).unwrap_or(finding);
    }
    let advice = expert.explain(finding);
    Some(Analysis { advice, moves })
}

type MoveValues = BTreeMap<Place, Option<Value>>;

/// The best of `moves`, if their values settle that of the board.
fn best_proved(moves: &MoveValues) -> Option<Finding> {
    let (&best, &value) = moves.iter().max_by_key(|&(_, value)| value)?;
    let is_settled = value == Some(Value::Win) || moves.values().all(Option::is_some);
    is_settled.then_some(Finding { best, value })
}

/// The searches at work on one unfinished board.
struct Expert<'board> {
    board: &'board Board,
    survey: Survey,
    solver: Option<Solver<'board>>,
}

impl<'board> Expert<'board> {
    /// The solver's share of a budget when the verdict is what is wanted.
    const PROOF_SHARE: f64 = 0.9;

    fn new(board: &'board Board) -> Option<Expert<'board>> {
        board.outcome().is_none().then(|| Expert {
            board,
            survey: Survey::of(board),
            solver: None,
        })
    }

    fn call_solver(&mut self, meter: &mut Meter) {
        self.solver = meter.lend(0.5, |meter| Solver::new(self.board, meter));
    }

    fn has_values(&self) -> bool {
        self.board.rules().seats() == 2
    }

    /// Where the seat that moves `turns` from now would complete a line.
    fn winning_places(&self, turns: usize) -> Vec<Place> {
        let mark = self.board.rules().mark_after(self.board.turn(), turns);
        self.survey.winning_places(mark)
    }

    /// A win at once, or else a block of the threat that falls due soonest.
    fn forced(&self, dice: &mut Dice) -> Option<Finding> {
        let mut seats =
            (0..self.board.rules().seats()).map(|turns| (turns, self.winning_places(turns)));
        let (turns, places) = seats.find(|(_, places)| !places.is_empty())?;
        let value = match (turns, places.len()) {
            (0, _) => Some(Value::Win),
            (_, 1) => None,
            _ => Some(Value::Loss),
        };
        Some(Finding {
            best: *places.choose(dice)?,
            value: value.filter(|_| self.has_values()),
        })
    }

    /// Gives the solver `share` of the budget, and the heuristic the rest.
    fn think(&mut self, share: f64, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let proved = self.solver.as_mut().and_then(|solver| {
            meter.lend(share, |meter| {
                let value = solver.value(meter).ok()?;
                let best = solver.choose(value, meter, dice)?;
                Some(Finding {
                    best,
                    value: Some(value),
                })
            })
        });
        proved.or_else(|| heuristic::search(self.board, &self.survey, meter, dice))
    }

    fn assess(&mut self, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        match self.forced(dice) {
            Some(Finding { best, value: None }) if self.has_values() => {
                let value = self.prove(meter, dice);
                Some(Finding { best, value })
            }
            Some(finding) => Some(finding),
            None => self.think(Self::PROOF_SHARE, meter, dice),
        }
    }

    fn prove(&mut self, meter: &mut Meter, dice: &mut Dice) -> Option<Value> {
        let solver = self.solver.as_mut();
        let proved = solver
            .and_then(|solver| meter.lend(Self::PROOF_SHARE, |meter| solver.value(meter).ok()));
        proved.or_else(|| heuristic::search(self.board, &self.survey, meter, dice)?.value)
    }

    /// Every legal move, valued where one look is enough: it completes a line,
    /// or lets the opponent complete one.
    fn plain_values(&self) -> MoveValues {
        let (wins, threats) = (self.winning_places(0), self.winning_places(1));
        let value = |place| match wins.binary_search(&place) {
            _ if !self.has_values() => None,
            Ok(_) => Some(Value::Win),
            Err(_) => threats
                .iter()
                .any(|&threat| threat != place)
                .then_some(Value::Loss),
        };
        self.board
            .free_places()
            .map(|place| (place, value(place)))
            .collect()
    }

    /// Fills in what the solver can prove of `moves`. Each round allows more
    /// positions a move, so that one hard move does not starve the easy ones.
    fn value_moves(&mut self, moves: &mut MoveValues, ceiling: Option<Value>, meter: &mut Meter) {
        let Some(solver) = &mut self.solver else {
            return;
        };
        let mut ration: u64 = 10_000;
        while moves.values().any(Option::is_none) {
            for (&place, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
                if meter.spend(1).is_err() {
                    return;
                }
                *value = meter.ration(ration, |meter| solver.value_of(place, ceiling, meter).ok());
            }
            ration = ration.saturating_mul(4);
        }
    }

    fn explain(&self, finding: Finding) -> Advice {
        Advice {
            best: finding.best,
            value: finding.value,
            reason: Reason::of(self.board, &self.survey, finding.best),
        }
    }
}
