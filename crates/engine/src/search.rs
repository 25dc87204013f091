//! What the expert asks of a search, and the one place that chooses a search.
//!
//! A fast search rests on short cuts that hold under some rules only, so it
//! names those rules itself. To add one, implement [`Search`] and put its
//! constructor in [`FAST_SEARCHES`].

use board::Rules;
use square::Place;

use crate::budget::Meter;
use crate::root::Root;
use crate::standard::Standard;
use crate::{Dice, Estimate, Value, general, gravity};

/// Makes a search for these rules, or `None` if it is not sound for them.
type Offer = fn(Rules) -> Option<Box<dyn Search>>;

/// The first to accept the rules is chosen. Rules that none accepts go to the
/// general search.
const FAST_SEARCHES: &[Offer] = &[Standard::offer, gravity::offer];

/// The share of a move's budget that goes to a proof that may not come.
pub(crate) const EVEN_SHARE: f64 = 0.5;

/// The search for a game under `rules`.
pub(crate) fn search_for(rules: Rules) -> Box<dyn Search> {
    let fast = FAST_SEARCHES.iter().find_map(|offer| offer(rules));
    fast.unwrap_or_else(|| general::search(rules))
}

/// The move that a search settled on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) best: Place,
    /// Set only when checked against every defence.
    pub(crate) value: Option<Value>,
    /// For the side to move.
    pub(crate) estimate: Estimate,
    /// A proved win or loss comes within this many moves of both sides, `best`
    /// included, whatever the loser does. `None` if no limit was proved.
    pub(crate) plies: Option<usize>,
    /// For a proved win or loss, the moves of both sides from `best` on. It
    /// may stop short of the end of the round, or be empty.
    pub(crate) line: Vec<Place>,
}

impl Finding {
    /// The position is proved to have `value`, and `best` keeps it.
    pub(crate) fn proved(best: Place, value: Value) -> Finding {
        Finding {
            value: Some(value),
            ..Finding::guessed(best, value.into())
        }
    }

    /// Nothing is proved, but `best` looks best.
    pub(crate) fn guessed(best: Place, estimate: Estimate) -> Finding {
        Finding {
            best,
            value: None,
            estimate,
            plies: None,
            line: Vec::new(),
        }
    }
}

/// A way to find moves and proofs.
///
/// One search is asked many times, about unfinished positions that all come
/// from the same rules and the same start. It should keep its table between
/// questions: a proof that is cut short is asked for again, and a review goes
/// back through a whole game. Only `play` and `guess` are asked with more than
/// two seats.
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

    /// The move to make in a game, where a good move matters more than a proof.
    fn play(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let share = if root.has_values() { EVEN_SHARE } else { 0.0 };
        self.prove_or_guess(share, root, meter, dice)
    }

    /// Gives `share` of the budget to a proof, and the rest to refining it or
    /// to doing without.
    fn prove_or_guess(
        &mut self,
        share: f64,
        root: &Root,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Finding> {
        if share > 0.0
            && let Some(proof) = meter.lend(share, |meter| self.prove(root, meter))
        {
            return Some(self.refine(root, proof, meter, dice));
        }
        let finding = self.guess(root, meter, dice)?;
        Some(match finding.value {
            Some(_) => self.refine(root, finding, meter, dice),
            None => finding,
        })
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
