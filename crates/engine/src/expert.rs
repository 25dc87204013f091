//! The entry points, which share out the budget between proving and guessing.
//!
//! They work through [`Search`], so they are the same under all rules. A value
//! is only ever passed on from a search that proved it.

use std::collections::BTreeMap;

use board::Board;
use rand::SeedableRng;
use square::Place;

use crate::budget::Meter;
use crate::root::Root;
use crate::search::{Finding, Search, search_for};
use crate::{Advice, Analysis, Budget, Dice, Reason, Value};

/// A first try at a proof, and a first guess, each get at most this many
/// positions and this share of the budget.
const FIRST_TRY: (u64, f64) = (200_000, 0.1);

/// The share of what is left that then goes to a proof.
const PROOF_SHARE: f64 = 0.8;

/// How many positions each move of an analysis gets in the first round.
const FIRST_NODE_LIMIT: u64 = 10_000;

/// The best move that `budget` can find; `None` if play has ended.
///
/// It answers at once when the move is forced or proved. `dice` chooses among
/// equal moves.
pub fn advise(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Advice> {
    let meter = &mut Meter::start(budget);
    let root = Root::of(board)?;
    let finding = match root.forced(dice) {
        Some(finding) => finding,
        None => search_for(board.rules()).play(&root, meter, dice)?,
    };
    Some(explain(&root, &finding))
}

/// Like [`advise`], but for someone who wants the verdict: more of `budget`
/// goes to proving the value, even when the move is forced.
pub fn assess(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Advice> {
    let meter = &mut Meter::start(budget);
    let root = Root::of(board)?;
    let finding = Expert::of(board).assess(&root, meter, dice)?;
    Some(explain(&root, &finding))
}

/// The value of `board` for the side to move, if `budget` is enough to prove
/// it. A finished board has a value too. With more than two seats the only
/// value is a win on this very move.
pub fn prove(board: &Board, budget: Budget) -> Option<Value> {
    let meter = &mut Meter::start(budget);
    let Some(root) = Root::of(board) else {
        return Value::of_finished(board);
    };
    // No move is wanted, so any dice will do.
    let dice = &mut Dice::seed_from_u64(0);
    match root.forced(dice).and_then(|finding| finding.value) {
        None if root.has_values() => Expert::of(board).judge(&root, meter, dice)?.value,
        at_a_glance => at_a_glance,
    }
}

/// Like [`assess`], and also values every legal move, all within `budget`.
pub fn analyze(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Analysis> {
    let meter = &mut Meter::start(budget);
    let root = Root::of(board)?;
    let mut expert = Expert::of(board);
    let mut moves = plain_values(&root);
    let mut finding = meter.lend(PROOF_SHARE, |meter| expert.assess(&root, meter, dice))?;
    match finding.value {
        Some(Value::Loss) => moves.values_mut().for_each(|value| *value = finding.value),
        Some(_) => _ = moves.insert(finding.best, finding.value),
        None => {}
    }
    if root.has_values() {
        expert.value_moves(&root, &mut moves, finding.value, meter);
    }
    if finding.value.is_none() {
        finding = improved(finding, &moves);
    }
    let advice = explain(&root, &finding);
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
    match value {
        Some(value) if is_settled => Finding::proved(best, value),
        _ if moves.get(&finding.best) == Some(&Some(Value::Loss)) => Finding { best, ..finding },
        _ => finding,
    }
}

/// Every legal move, valued where one look is enough: it ends the round, or
/// leaves the opponent a win at once.
fn plain_values(root: &Root) -> MoveValues {
    let (wins, threats) = (root.winning_places(0), root.winning_places(1));
    let value = |place| match wins.binary_search(&place) {
        Ok(_) => Some(Value::Win),
        Err(_) if !root.has_values() => None,
        Err(_) if root.survey().loses_at_once(place) => Some(Value::Loss),
        Err(_) => threats
            .iter()
            .any(|&threat| threat != place)
            .then_some(Value::Loss),
    };
    let places = root.survey().legal_moves().iter().copied();
    places.map(|place| (place, value(place))).collect()
}

fn explain(root: &Root, finding: &Finding) -> Advice {
    Advice {
        best: finding.best,
        value: finding.value,
        reason: Reason::of(root.board, root.survey(), finding.best),
    }
}

/// The search for one game, and the order in which it is asked things.
pub(crate) struct Expert {
    search: Box<dyn Search>,
}

impl Expert {
    pub(crate) fn of(board: &Board) -> Expert {
        Expert {
            search: search_for(board.rules()),
        }
    }

    /// The value first, and then the best of the moves that keep it.
    fn assess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        match root.forced(dice) {
            Some(forced) if forced.value.is_some() || !root.has_values() => Some(forced),
            Some(Finding { best, .. }) => {
                let finding = self.judge(root, meter, dice)?;
                Some(Finding { best, ..finding })
            }
            None if !root.has_values() => self.search.guess(root, meter, dice),
            None => match self.judge(root, meter, dice)? {
                guess if guess.value.is_none() => Some(guess),
                proof => Some(self.search.refine(root, proof, meter, dice)),
            },
        }
    }

    /// Any proof for two seats, or else the best guess.
    fn judge(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let search = &mut self.search;
        if let Some(proof) = first_try(meter, |meter| search.prove(root, meter)) {
            return Some(proof);
        }
        // An early guess is the answer if the long proof is stopped.
        let mut guess = first_try(meter, |meter| search.guess(root, meter, dice))?;
        if guess.value.is_some() {
            return Some(guess);
        }
        if let Some(proof) = meter.lend(PROOF_SHARE, |meter| search.prove(root, meter)) {
            return Some(proof);
        }
        if meter.spend(1).is_ok() {
            guess = search.guess(root, meter, dice)?;
        }
        match guess.value {
            Some(_) => Some(guess),
            None => search.prove(root, meter).or(Some(guess)),
        }
    }

    /// Fills in what can be proved of `moves`. Each round allows more
    /// positions a move, so that one hard move does not starve the easy ones.
    fn value_moves(
        &mut self,
        root: &Root,
        moves: &mut MoveValues,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) {
        let mut node_limit = FIRST_NODE_LIMIT;
        while moves.values().any(Option::is_none) {
            for (&place, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
                if meter.spend(1).is_err() {
                    return;
                }
                *value = meter.lend_nodes(node_limit, |meter| {
                    self.search.value_of(root, place, ceiling, meter)
                });
            }
            node_limit = node_limit.saturating_mul(4);
        }
    }
}

fn first_try<T>(meter: &mut Meter, work: impl FnOnce(&mut Meter) -> T) -> T {
    let (nodes, share) = FIRST_TRY;
    meter.lend(share, |meter| meter.lend_nodes(nodes, work))
}
