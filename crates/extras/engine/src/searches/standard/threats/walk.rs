//! Reads the [zone](super::zone) of a proof from the table, once the proof is
//! done. So the search itself pays nothing for zones.

use std::collections::HashMap;

use super::search::{ProofSearch, Task};
use super::step::Step;
use super::zone::Zone;
use crate::base::{Cell, Limit, Meter, Moves, Spent};
use crate::shapes::{Choice, Threat};

/// A walk through one proof.
struct Walk {
    zone: Zone,
    /// The order of each part that has been walked, by its key and length.
    orders: HashMap<(u64, Moves), u8>,
}

impl ProofSearch<'_> {
    /// The zone of the win within `limit` that follows the defender's `step`.
    pub(super) fn zone_after(
        &mut self,
        step: Step,
        limit: Limit,
        meter: &mut Meter,
    ) -> Result<Zone, Spent> {
        meter.spend(self.duel.board().area() as u64 / 1024)?;
        let mut walk = Walk {
            zone: Zone::empty(self.duel.board().area()),
            orders: HashMap::new(),
        };
        walk.zone.order = self.walk_step(step, limit, &mut walk, meter)?;
        Ok(walk.zone)
    }

    /// Walks one defence and the win after it. Like the next two, it returns
    /// the order of what it walked.
    fn walk_step(
        &mut self,
        step: Step,
        limit: Limit,
        walk: &mut Walk,
        meter: &mut Meter,
    ) -> Result<u8, Spent> {
        self.after(step, meter, |search, meter| {
            let order = search.walk_attack(limit, walk, meter)?;
            if let Step::Mark(cell) = step {
                walk.zone.add_lines(&search.duel, cell, order);
            }
            Ok(order)
        })
    }

    fn walk_attack(
        &mut self,
        limit: Limit,
        walk: &mut Walk,
        meter: &mut Meter,
    ) -> Result<u8, Spent> {
        let (moves, cell) = self.winning_move(limit, meter)?;
        walk.zone.add_used(cell);
        if moves == 1 {
            return Ok(0);
        }
        if let Some(&order) = walk.orders.get(&(self.key(), moves)) {
            return Ok(order);
        }
        let order = if self.duel.mover().rating(cell).threat == Threat::Fork {
            walk.zone.add_fork(&self.duel, cell, 0);
            1
        } else {
            self.after(Step::Mark(cell), meter, |search, meter| {
                search.walk_defences(Limit::of(moves - 1), walk, meter)
            })?
        };
        walk.orders.insert((self.key(), moves), order);
        Ok(order)
    }

    fn walk_defences(
        &mut self,
        limit: Limit,
        walk: &mut Walk,
        meter: &mut Meter,
    ) -> Result<u8, Spent> {
        match self.duel.choice() {
            Choice::Block(cell) => {
                walk.zone.add_used(cell);
                Ok(self.walk_step(Step::Mark(cell), limit, walk, meter)?.max(1))
            }
            Choice::Defend => {
                for fork in self.duel.rival().fours(Threat::Fork) {
                    walk.zone.add_fork(&self.duel, fork, 1);
                }
                let mut order = 2;
                for cell in self.duel.moves() {
                    order = order.max(self.walk_step(Step::Mark(cell), limit, walk, meter)?);
                }
                Ok(order)
            }
            Choice::Free => {
                let limit = Limit::of(self.settle(limit, meter)?.ok_or(Spent)?);
                let mut cover = self.covers.take(self.key(), limit);
                let visit = self.defend_freely(&mut cover, Task::settle(limit), meter);
                let order = cover.zone().map(|zone| {
                    walk.zone.include(zone, 0);
                    zone.order
                });
                self.covers.put(self.key(), limit, cover);
                visit.and(order.ok_or(Spent))
            }
        }
    }

    /// The length and first move of a win that was proved to fit in `limit`. If
    /// the table has lost it, it is found again. That can fail only by a clash
    /// of hashes, and then the search ends as if the budget had.
    pub(super) fn winning_move(
        &mut self,
        limit: Limit,
        meter: &mut Meter,
    ) -> Result<(Moves, Cell), Spent> {
        let stored = |search: &Self| {
            let win = search.table.get(search.key())?.win(limit);
            win.filter(|&(_, cell)| search.duel.board().is_free(cell))
        };
        if let Some(win) = stored(self) {
            return Ok(win);
        }
        self.visit(Task::settle(limit), meter)?;
        stored(self).ok_or(Spent)
    }
}
