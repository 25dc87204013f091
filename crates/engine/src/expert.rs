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
use crate::solver::{Solver, drawing_moves};
use crate::{Advice, Analysis, Budget, Dice, Reason, Survey, Value};

/// With up to this many squares in play, a proof can be counted on.
const SURE_REACH: usize = 40;

/// The solver's share of a budget when a proof is likely, or is what is wanted.
const PROOF_SHARE: f64 = 0.9;

/// Its share when a good move matters more than a proof that may not come.
const EVEN_SHARE: f64 = 0.5;

/// How many positions each move of an analysis gets in the first round.
const FIRST_NODE_LIMIT: u64 = 10_000;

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
            expert.prepare(&mut meter);
            let share = match &expert.prover {
                Prover::Search(solver) if solver.squares_in_play() > SURE_REACH => EVEN_SHARE,
                _ => PROOF_SHARE,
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
    expert.prepare(&mut meter);
    let finding = expert.assess(&mut meter, dice)?;
    Some(expert.explain(finding))
}

/// The value of `board` for the side to move, if `budget` is enough to prove
/// it. A finished board has a value too. With more than two seats the only
/// value is a win on this very move.
pub fn prove(board: &Board, budget: Budget) -> Option<Value> {
    let mut meter = Meter::start(budget);
    match board.outcome() {
        Some(_) if board.rules().seats() > 2 => None,
        // The line was completed by the side that has just moved.
        Some(Outcome::Won(_)) => Some(Value::Loss),
        Some(Outcome::Drawn) => Some(Value::Draw),
        None => {
            let mut expert = Expert::new(board)?;
            // No move is wanted, so any dice will do.
            let dice = &mut Dice::seed_from_u64(0);
            let at_a_glance = expert.forced(dice).and_then(|finding| finding.value);
            if at_a_glance.is_some() || !expert.has_values() {
                return at_a_glance;
            }
            expert.prepare(&mut meter);
            expert.prove(&mut meter, dice)
        }
    }
}

/// Like [`assess`], and also values every legal move, all within `budget`.
pub fn analyze(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Analysis> {
    let mut meter = Meter::start(budget);
    let mut expert = Expert::new(board)?;
    expert.prepare(&mut meter);
    let mut moves = expert.plain_values();
    let share = match expert.prover {
        Prover::Search(_) => PROOF_SHARE,
        Prover::Draw(_) | Prover::Absent => 1.0,
    };
    let mut finding = meter.lend(share, |meter| expert.assess(meter, dice))?;
    match finding.value {
        Some(Value::Loss) => moves.values_mut().for_each(|value| *value = finding.value),
        Some(_) => _ = moves.insert(finding.best, finding.value),
        None => {}
    }
    expert.value_moves(&mut moves, finding.value, &mut meter);
    if finding.value.is_none() {
        finding = improved(finding, &moves);
    }
    let advice = expert.explain(finding);
    Some(Analysis { advice, moves })
}

type MoveValues = BTreeMap<Place, Option<Value>>;

/// An unproved `finding`, in the light of what has been proved about `moves`.
fn improved(finding: Finding, moves: &MoveValues) -> Finding {
    let ranked = moves
        .iter()
        .map(|(&place, &value)| (value, place == finding.best, place));
    let Some((value, _, best)) = ranked.max() else {
        return finding;
    };
    let is_settled = value == Some(Value::Win) || moves.values().all(Option::is_some);
    if is_settled {
        Finding { best, value }
    } else if moves.get(&finding.best) == Some(&Some(Value::Loss)) {
        Finding { best, value: None }
    } else {
        finding
    }
}

/// What the solver can do for a board.
enum Prover<'board> {
    /// Search it.
    Search(Solver<'board>),
    /// It has proved a draw without search, which these moves keep.
    Draw(Vec<Place>),
    /// Nothing.
    Absent,
}

/// The searches at work on one unfinished board.
struct Expert<'board> {
    board: &'board Board,
    survey: Survey,
    prover: Prover<'board>,
}

impl<'board> Expert<'board> {
    fn new(board: &'board Board) -> Option<Expert<'board>> {
        board.outcome().is_none().then(|| Expert {
            board,
            survey: Survey::of(board),
            prover: Prover::Absent,
        })
    }

    /// Finds out what the solver can do here.
    fn prepare(&mut self, meter: &mut Meter) {
        if !self.has_values() {
            return;
        }
        // The solver's table is still held while the heuristic fills its own.
        let memory = meter.memory() / 8 * 7;
        self.prover = meter.lend(EVEN_SHARE, |meter| {
            match Solver::new(self.board, memory, meter) {
                Some(solver) => Prover::Search(solver),
                None => drawing_moves(self.board, meter).map_or(Prover::Absent, Prover::Draw),
            }
        });
        if let Prover::Search(_) = self.prover {
            meter.set_aside(memory);
        }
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
        let places = self.survey.urgent_places()?;
        let value = match (self.winning_places(0).is_empty(), places.len()) {
            (false, _) => Some(Value::Win),
            (true, 1) => None,
            (true, _) => self.has_values().then_some(Value::Loss),
        };
        Some(Finding {
            best: *places.choose(dice)?,
            value,
        })
    }

    /// Gives the solver `share` of the budget, and the heuristic the rest.
    fn think(&mut self, share: f64, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let proved = match &mut self.prover {
            Prover::Search(solver) => meter.lend(share, |meter| {
                let value = solver.value(meter).ok()?;
                Some((solver.choose(value, meter, dice)?, value))
            }),
            Prover::Draw(keeping) => {
                let mut promising = self.survey.best_places();
                promising.retain(|place| keeping.binary_search(place).is_ok());
                let best = promising.choose(dice).or_else(|| keeping.choose(dice));
                best.map(|&best| (best, Value::Draw))
            }
            Prover::Absent => None,
        };
        let proved = proved.map(|(best, value)| Finding {
            best,
            value: Some(value),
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
            None => {
                let Finding { best, value } = self.think(PROOF_SHARE, meter, dice)?;
                let value = value.or_else(|| self.prove_opening(best, meter, dice));
                Some(Finding { best, value })
            }
        }
    }

    /// The heuristic opens an empty board without a search, so whether that
    /// opening wins is asked one move later.
    fn prove_opening(&self, opening: Place, meter: &mut Meter, dice: &mut Dice) -> Option<Value> {
        if !self.board.moves().is_empty() || !self.has_values() {
            return None;
        }
        meter.spend(1).ok()?;
        let mut opened = self.board.clone();
        opened.play(opening).ok()?;
        let reply = heuristic::search(&opened, &Survey::of(&opened), meter, dice)?;
        (reply.value == Some(Value::Loss)).then_some(Value::Win)
    }

    fn prove(&mut self, meter: &mut Meter, dice: &mut Dice) -> Option<Value> {
        let proved = match &mut self.prover {
            Prover::Search(solver) => meter.lend(PROOF_SHARE, |meter| solver.value(meter).ok()),
            Prover::Draw(_) => Some(Value::Draw),
            Prover::Absent => None,
        };
        proved.or_else(|| {
            let Finding { best, value } = heuristic::search(self.board, &self.survey, meter, dice)?;
            value.or_else(|| self.prove_opening(best, meter, dice))
        })
    }

    /// Every legal move, valued where one look is enough: it completes a line,
    /// or lets the opponent complete one.
    fn plain_values(&self) -> MoveValues {
        let (wins, threats) = (self.winning_places(0), self.winning_places(1));
        let value = |place| match wins.binary_search(&place) {
            Ok(_) => Some(Value::Win),
            Err(_) if !self.has_values() => None,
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
        let solver = match &mut self.prover {
            Prover::Search(solver) => solver,
            Prover::Draw(keeping) => {
                return moves.extend(keeping.iter().map(|&place| (place, Some(Value::Draw))));
            }
            Prover::Absent => return,
        };
        let mut node_limit = FIRST_NODE_LIMIT;
        while moves.values().any(Option::is_none) {
            for (&place, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
                if meter.spend(1).is_err() {
                    return;
                }
                *value = meter.lend_nodes(node_limit, |meter| {
                    solver.value_of(place, ceiling, meter).ok()
                });
            }
            node_limit = node_limit.saturating_mul(4);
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
