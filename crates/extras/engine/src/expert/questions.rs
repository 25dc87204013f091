//! The entry points. A value is only ever passed on from a search that proved it.

use board::Board;

use super::plan;
use super::steps::{Expert, advice};
use crate::base::{Advice, Dice, Limits, Meter, Root, Value, any_dice};
use crate::searches::standard::heuristic::Heuristic;

/// The best move that is found within `limits`; `None` if play has ended.
///
/// It answers at once when the move is forced, and as soon as it has proved
/// that no move is better. `dice` chooses among equal moves.
pub fn advise(board: &Board, limits: Limits, dice: &mut Dice) -> Option<Advice> {
    Adviser::default().advise(board, limits, dice)
}

/// Gives advice through a game. On a big board it keeps what it found on earlier moves, in
/// up to 16 MiB a thread. So it plays better than [`advise`], and its moves
/// depend on what it was asked before. A clone starts afresh.
#[derive(Debug, Default)]
pub struct Adviser(Heuristic);

impl Adviser {
    /// As [`advise`] does. Any board may follow any other.
    pub fn advise(&mut self, board: &Board, limits: Limits, dice: &mut Dice) -> Option<Advice> {
        let meter = &mut Meter::start(limits);
        let (root, mut expert) = (Root::of(board)?, Expert::of(board));
        expert.team.swap_heuristic(&mut self.0);
        let finding = expert.play(&root, meter, dice);
        expert.team.swap_heuristic(&mut self.0);
        Some(advice(&root, &finding?))
    }
}

impl Clone for Adviser {
    fn clone(&self) -> Adviser {
        Adviser::default()
    }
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
