//! The threat prover, as the teams that have it call on it.

use square::Place;

use crate::base::{Finding, Meter, Root, Value, Workers};
use crate::searches::standard::threats::ThreatProver;

/// It is kept from one position to the next, with the bytes that it may take.
#[derive(Default)]
pub(super) struct Threats(Option<(usize, Workers<ThreatProver>)>);

impl Threats {
    /// The most memory that it holds now.
    pub(super) fn bytes(&self) -> usize {
        self.0.as_ref().map_or(0, |(bytes, _)| *bytes)
    }

    /// Makes it ready for a question, with `bytes` of memory.
    pub(super) fn within(&mut self, bytes: usize, meter: &Meter) -> Ready<'_> {
        self.0.take_if(|(held, _)| *held != bytes);
        let new = || (bytes, Workers::new(meter, bytes, ThreatProver::linked));
        Ready(&mut self.0.get_or_insert_with(new).1)
    }
}

/// Its methods are those of a [`Search`](crate::base::Search).
pub(super) struct Ready<'a>(&'a mut Workers<ThreatProver>);

impl Ready<'_> {
    pub(super) fn prove(self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        let board = root.board;
        let proof = self.0.race(meter, &|prover, meter| {
            let proof = prover.prove(board, meter);
            // With budget to spare, no proof means that neither side can win.
            proof.map_or_else(|| meter.spend(0).map(|()| None), |it| Ok(Some(it)))
        });
        proof.ok()?.map(Finding::from)
    }

    pub(super) fn refine(self, root: &Root, proof: Finding, meter: &mut Meter) -> Finding {
        let refined = proof
            .value
            .and_then(|value| self.0.lead().refine(root.board, value, meter));
        // Another search's proof may be a shorter one.
        let is_no_longer = |it: &Finding| proof.plies.is_none() || it.plies <= proof.plies;
        refined
            .map(Finding::from)
            .filter(is_no_longer)
            .unwrap_or(proof)
    }

    pub(super) fn value_of(
        self,
        root: &Root,
        place: Place,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Option<Value> {
        self.0.lead().value_of(root.board, place, ceiling, meter)
    }
}
