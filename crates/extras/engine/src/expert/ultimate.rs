//! The two searches for Ultimate, put to work as one.
//!
//! The guesser finds a deep win or loss far sooner than the prover does. Only the
//! prover can show a draw, or that a win is the shortest.

use super::plan;
use crate::base::ultimate::Position;
use crate::base::{Dice, Finding, Meter, Root, Search, Share, any_dice};
use crate::searches::general::SmallBoardProver;
use crate::searches::ultimate::Guesser;

#[derive(Default)]
pub(super) struct Ultimate {
    guesser: Guesser,
    prover: SmallBoardProver,
}

impl Ultimate {
    /// Runs `work` on the prover, with the memory that the guesser leaves.
    fn with_prover<T>(
        &mut self,
        meter: &mut Meter,
        work: impl FnOnce(&mut SmallBoardProver, &mut Meter) -> T,
    ) -> T {
        meter.lend(Share::ALL, |meter| {
            meter.set_aside(plan::guesser_memory(meter.memory()));
            work(&mut self.prover, meter)
        })
    }

    /// The prover alone, which suits a game that is nearly over.
    pub(super) fn prove_exactly(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        self.with_prover(meter, |prover, meter| prover.prove(root, meter))
    }
}

impl Search for Ultimate {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        let share = plan::guesser_before_prover(Position::of(root.board).moves_left());
        let guess = meter.lend(share, |meter| self.guess(root, meter, &mut any_dice()));
        let proof = guess.filter(|finding| finding.value.is_some());
        proof.or_else(|| self.prove_exactly(root, meter))
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let bytes = plan::guesser_memory(meter.memory());
        self.guesser.best_move(root.board, bytes, meter, dice)
    }

    fn refine(
        &mut self,
        root: &Root,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        self.with_prover(meter, |prover, meter| {
            prover.refine(root, proof, meter, dice)
        })
    }
}
