//! The three searches for exact and renju with two seats, put to work as one.
//!
//! The general prover takes a board with few empty squares, as only it can prove a draw.
//! The threat prover looks for forced wins on any other, and the heuristic guesses.

use board::Rules;
use square::Place;

use super::plan::{self, Prospect};
use super::threats::{Ready, Threats};
use crate::base::{Dice, Finding, Meter, Root, Search, Share, Value};
use crate::searches::general::ShapeProver;
use crate::searches::standard::heuristic::Heuristic;
use crate::searches::standard::threats::ThreatProver;

#[derive(Default)]
pub(super) struct Exact {
    general: ShapeProver,
    threats: Threats,
    pub(super) heuristic: Heuristic,
}

impl Exact {
    pub(super) fn is_sound_for(rules: Rules) -> bool {
        ShapeProver::is_sound_for(rules)
            && ThreatProver::is_sound_for(rules)
            && Heuristic::is_sound_for(rules)
    }

    /// Which proof a move in a game should try.
    pub(super) fn size_up(root: &Root) -> Prospect {
        match root.board.free_count() {
            reach if is_narrow(root) => Prospect::General { reach },
            _ => Prospect::Threats,
        }
    }

    fn threats(&mut self, meter: &Meter) -> Ready<'_> {
        let bytes = plan::threats_memory_beside_general(meter.memory());
        self.threats.within(bytes, meter)
    }

    /// Does `work` with the general prover, in its part of the memory.
    fn general<T>(
        &mut self,
        meter: &mut Meter,
        work: impl FnOnce(&mut ShapeProver, &mut Meter) -> T,
    ) -> T {
        meter.lend(Share::ALL, |meter| {
            meter.set_aside(meter.memory() - plan::general_memory_beside_threats(meter.memory()));
            work(&mut self.general, meter)
        })
    }
}

fn is_narrow(root: &Root) -> bool {
    root.board.free_count() <= plan::GENERAL_REACH
}

impl Search for Exact {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        let by_threats = (!is_narrow(root)).then(|| self.threats(meter).prove(root, meter));
        // With budget left over, the threat prover has found that neither side can win.
        let general = || self.general(meter, |general, meter| general.prove(root, meter));
        by_threats.flatten().or_else(general)
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        meter.lend(Share::ALL, |meter| {
            // The other tables are still held while the heuristic fills its own.
            let general = plan::general_memory_beside_threats(meter.memory());
            meter.set_aside(general + self.threats.bytes());
            self.heuristic.guess(root, meter, dice)
        })
    }

    fn refine(
        &mut self,
        root: &Root,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        if is_narrow(root) || proof.value == Some(Value::Draw) {
            self.general(meter, |general, meter| {
                general.refine(root, proof, meter, dice)
            })
        } else {
            self.threats(meter).refine(root, proof, meter)
        }
    }

    fn value_of(
        &mut self,
        root: &Root,
        place: Place,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Option<Value> {
        if is_narrow(root) || ceiling == Some(Value::Draw) {
            root.value_after(place, meter, |next, meter| self.prove(next, meter)?.value)
        } else {
            self.threats(meter).value_of(root, place, ceiling, meter)
        }
    }
}
