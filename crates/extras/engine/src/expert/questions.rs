//! The entry points. A value is only ever passed on from a search that proved it.

use board::Board;

use super::plan;
use super::steps::{Expert, advice};
use crate::base::{Advice, Dice, Limits, Meter, Root, Value, any_dice};

/// The best move that is found within `limits`; `None` if play has ended.
///
/// It answers at once when the move is forced, and as soon as it has proved
/// that no move is better. `dice` chooses among equal moves.
pub fn advise(board: &Board, limits: Limits, dice: &mut Dice) -> Option<Advice> {
    let meter = &mut Meter::start(limits);
    let root = Root::of(board)?;
    let finding = Expert::of(board).play(&root, meter, dice)?;
    Some(advice(&root, &finding))
}

/// The value of `board` for the side to move, if `limits` are enough to prove
/// it. A finished board has a value too. With more than two seats the only
/// value is a win on this very move.
pub fn prove(board: &Board, limits: Limits) -> Option<Value> {
    let meter = &mut Meter::start(limits);
    let Some(root) = Root::of(board) else {
        return Value::of_finished(board);
    };
    let dice = &mut any_dice();
    let at_a_glance = root.forced(dice).and_then(|finding| finding.value);
    if at_a_glance.is_some() || !root.has_values() {
        return at_a_glance;
    }
    let mut expert = Expert::of(board);
    if let Some(proof) = meter.lend(plan::LONG_PROOF, |meter| {
        expert.search().prove(&root, meter)
    }) {
        return proof.value;
    }
    let finding = expert.judge(&root, meter, dice)?;
    expert.persist(&root, finding, meter).value
}
