//! What the expert asks of a search.

use square::Place;

use super::dice::Dice;
use super::finding::Finding;
use super::limits::Meter;
use super::root::Root;
use super::value::Value;

/// A way to find moves and proofs.
///
/// One search is asked many times, about unfinished positions that all come
/// from the same rules and the same start. It should keep its table between
/// questions: a proof that is cut short is asked for again, and a review goes
/// back through a whole game. Only `guess` is asked with more than two seats.
pub(crate) trait Search {
    /// The value and any move that keeps it; `None` without a proof.
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding>;

    /// The move that looks best, and an estimate. There must be one even if
    /// `meter` is spent already. It may come with a proof.
    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding>;

    /// Improves on `proof` for as long as `meter` allows: the shortest win, the
    /// longest defence, or the trickiest draw. `dice` chooses among equals.
    fn refine(
        &mut self,
        _root: &Root,
        proof: Finding,
        _meter: &mut Meter,
        _dice: &mut Dice,
    ) -> Finding {
        proof
    }

    /// What the legal move `place` is proved to be worth to the side to move.
    /// No move is worth more than `ceiling`, the position's value if known.
    fn value_of(
        &mut self,
        root: &Root,
        place: Place,
        _ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Option<Value> {
        root.value_after(place, meter, |next, meter| self.prove(next, meter)?.value)
    }
}
