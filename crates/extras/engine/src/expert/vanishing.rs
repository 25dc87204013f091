//! The two searches for vanishing with two seats, put to work as one.
//!
//! The general search finds a short win long before the whole graph could be
//! solved, so it goes first. Once it has had as much as that would cost, the
//! retrograde analysis takes over if it fits in the memory.

use super::plan;
use crate::base::{Dice, Finding, Meter, Root, Search, Share, any_dice};
use crate::searches::general::General;
use crate::searches::vanishing::Retrograde;

pub(super) struct Vanishing {
    general: General,
    analysis: Retrograde,
    /// The positions that the general search may still take.
    general_nodes: u64,
}

impl Vanishing {
    pub(super) fn new(analysis: Retrograde) -> Vanishing {
        Vanishing {
            general: General::default(),
            general_nodes: plan::before_retrograde(analysis.min_nodes()),
            analysis,
        }
    }
}

impl Search for Vanishing {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        if self.analysis.bytes() > meter.memory() {
            return self.general.prove(root, meter);
        }
        if self.general_nodes > 0 {
            let before = meter.nodes_left();
            let proof = meter.lend(Share::nodes(self.general_nodes), |meter| {
                self.general.prove(root, meter)
            });
            self.general_nodes -= before - meter.nodes_left();
            if proof.is_some() || self.general_nodes > 0 {
                return proof;
            }
        }
        // Its table makes way for the graph.
        self.general = General::default();
        self.analysis.finish(meter).ok()?;
        self.analysis.best_move(root.board, &mut any_dice())
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        self.general.guess(root, meter, dice)
    }

    fn refine(
        &mut self,
        root: &Root,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        if self.analysis.is_finished() {
            self.analysis.best_move(root.board, dice).unwrap_or(proof)
        } else {
            self.general.refine(root, proof, meter, dice)
        }
    }
}
