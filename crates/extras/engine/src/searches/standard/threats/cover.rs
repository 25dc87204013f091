//! Answers a free defender's hundreds of moves with a few proofs.
//!
//! Say the attacker wins after some defence, or after a pass. It still wins if
//! the defender also has a mark outside that proof's [zone](super::zone), and
//! so it wins if the defender has that mark *instead*. Only the squares inside
//! every zone found so far are left to try.

use std::collections::HashMap;

use super::step::Step;
use super::zone::Zone;
use crate::base::{Cell, Limit, Meter, Moves};
use crate::shapes::Duel;

/// How far the defences of one position have been answered.
#[derive(Default)]
pub(super) struct Cover(Option<Progress>);

struct Progress {
    /// The squares that are left to try, in reading order.
    left: Vec<Cell>,
    /// The defence whose proof the others copy: the pass, once that is proved.
    model: Step,
    longest: Moves,
    /// The zone of all the proofs so far, as one proof.
    zone: Zone,
}

impl Cover {
    /// The defences that are worth trying now. Until one is proved to lose,
    /// those are the candidates; the rest will be listed then.
    pub(super) fn steps(&self, duel: &Duel) -> Vec<Step> {
        let mut cells = match &self.0 {
            Some(progress) => progress.left.clone(),
            None => duel.moves(),
        };
        if self.0.is_none() && cells.is_empty() {
            cells.extend(duel.board().free_cells().next());
        }
        let pass = self.leaves(Step::Pass).then_some(Step::Pass);
        cells.into_iter().map(Step::Mark).chain(pass).collect()
    }

    /// Whether `step` still needs an answer. A pass never does, but its proof
    /// has the smallest zone.
    pub(super) fn leaves(&self, step: Step) -> bool {
        match (&self.0, step) {
            (None, _) => true,
            (Some(progress), Step::Pass) => progress.model != step && !progress.left.is_empty(),
            (Some(progress), Step::Mark(cell)) => progress.left.binary_search(&cell).is_ok(),
        }
    }

    /// How many squares are left to try; `None` before the first proof.
    pub(super) fn left(&self) -> Option<usize> {
        self.0.as_ref().map(|progress| progress.left.len())
    }

    pub(super) fn model(&self) -> Option<Step> {
        self.0.as_ref().map(|progress| progress.model)
    }

    pub(super) fn longest(&self) -> Moves {
        self.0.as_ref().map_or(0, |progress| progress.longest)
    }

    /// The zone of the whole proof, once every defence has its answer.
    pub(super) fn zone(&self) -> Option<&Zone> {
        let progress = self.0.as_ref()?;
        progress.left.is_empty().then_some(&progress.zone)
    }

    /// Takes in that the attacker wins in `moves` after `step`, by a proof with this `zone`.
    pub(super) fn extend(
        &mut self,
        duel: &Duel,
        step: Step,
        moves: Moves,
        zone: &Zone,
        meter: &mut Meter,
    ) {
        let progress = self.0.get_or_insert_with(|| Progress {
            left: duel.board().free_cells().collect(),
            model: step,
            longest: 0,
            zone: Zone::empty(duel.board().area()),
        });
        progress.left.retain(|&cell| Step::Mark(cell) != step);
        let before = progress.left.len();
        meter.spend(before as u64 / 64).ok();
        progress.left.retain(|&cell| zone.holds(cell, duel.mover()));
        let spare_marks = u8::from(progress.left.len() < before);
        progress.zone.include(zone, spare_marks);
        progress.longest = progress.longest.max(moves);
        if step == Step::Pass {
            progress.model = step;
        }
    }

    fn bytes(&self) -> usize {
        // A hash map may be twice as large as its entries, and grows by copying.
        let held = |it: &Progress| it.zone.bytes() + size_of::<Cell>() * it.left.capacity();
        4 * size_of::<Cover>() + self.0.as_ref().map_or(0, held)
    }
}

/// The covers of the positions that have been visited. Losing one costs only
/// time, so all are dropped when they take too much memory. A cover holds lists, which
/// the common table cannot.
pub(super) struct Covers {
    by_question: HashMap<(u64, Limit), Cover>,
    bytes: usize,
    max_bytes: usize,
}

impl Covers {
    pub(super) fn within(max_bytes: usize) -> Covers {
        Covers {
            by_question: HashMap::new(),
            bytes: 0,
            max_bytes,
        }
    }

    /// Takes out the cover of the position with `key`, or a new one.
    pub(super) fn take(&mut self, key: u64, limit: Limit) -> Cover {
        let cover = self.by_question.remove(&(key, limit));
        self.bytes -= cover.as_ref().map_or(0, Cover::bytes);
        cover.unwrap_or_default()
    }

    /// Puts back a cover. A finished one is filed under the length of its win.
    pub(super) fn put(&mut self, key: u64, limit: Limit, cover: Cover) {
        let limit = match cover.left() {
            None => return,
            Some(0) => Limit::of(cover.longest().max(2)),
            Some(_) => limit,
        };
        if self.bytes + cover.bytes() > self.max_bytes {
            *self = Covers::within(self.max_bytes);
        }
        self.bytes += cover.bytes();
        let replaced = self.by_question.insert((key, limit), cover);
        self.bytes -= replaced.as_ref().map_or(0, Cover::bytes);
    }
}
