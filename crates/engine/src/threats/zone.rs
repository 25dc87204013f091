//! Relevance zones: where extra marks of the defender could spoil a proof.
//!
//! They could do so in two ways: by taking a square that the proof uses, or by
//! giving the defender a threat of its own in time. How much is "in time"
//! depends on the proof's *order*, the slowest threat that it makes:
//!
//! | order | the attacker threatens | so no new line of the defender may lack only |
//! |---|---|---|
//! | 1 | A line | One mark |
//! | 2 | A fork | Two marks, for it could then make a four |
//! | n + 1 | A win of order n | n + 1 marks |
//!
//! A square's *level* is the fewest extra marks, one of them there, that could
//! do harm. So a set of extra marks is harmless unless, for some n, n of them
//! have a level of n or less. The literature knows these ideas as lambda search
//! and relevance-zone-oriented proof search.
//!
//! A zone is read from the table after the proof is done, so the search itself
//! pays nothing for it.

use std::collections::HashMap;

use super::search::{Search, Step, Task};
use super::status::{Limit, Moves};
use crate::budget::{Meter, Spent};
use crate::heuristic::Prospects;
use crate::heuristic::duel::{Choice, Duel};
use crate::heuristic::geometry::Cell;
use crate::heuristic::rating::Threat;
use crate::heuristic::shape::Shape;

/// The zone of one proof.
pub(super) struct Zone {
    order: u8,
    /// By square. The lines that the defender had before the proof began are
    /// not counted here, as the position shows them.
    levels: Vec<u8>,
}

impl Zone {
    pub(super) fn empty(area: usize) -> Zone {
        Zone {
            order: 0,
            levels: vec![u8::MAX; area],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.levels.len()
    }

    /// Whether one extra mark on `cell` could spoil the proof. `defender` is as
    /// it stood before the proof began.
    pub(super) fn holds(&self, cell: Cell, defender: &Prospects) -> bool {
        let in_time = Shape::lacking(self.order.into());
        self.levels[cell.index()] <= 1 || defender.lines_making(cell, in_time) > 0
    }

    /// Takes in the zone of a part of the proof, which the defender may reach
    /// with `spare_marks` that the part does not know of.
    pub(super) fn include(&mut self, part: &Zone, spare_marks: u8) {
        self.order = self.order.max(part.order.saturating_add(spare_marks));
        for (level, &other) in self.levels.iter_mut().zip(&part.levels) {
            *level = other.saturating_sub(spare_marks).min(*level);
        }
    }

    fn add_used(&mut self, cell: Cell) {
        self.levels[cell.index()] = 1;
    }

    /// Adds a fork of the seat that moves `turns` from now, and its winning squares.
    fn add_fork(&mut self, duel: &Duel, fork: Cell, turns: usize) {
        self.add_used(fork);
        duel.winning_after(fork, turns)
            .for_each(|cell| self.add_used(cell));
    }

    /// Adds the lines through `marked`, which the defender has just taken
    /// before a proof of `order`.
    fn add_lines(&mut self, duel: &Duel, marked: Cell, order: u8) {
        for (index, axis) in duel.axes().enumerate() {
            for &cell in axis.around(marked).cells {
                let gaps = duel.rival().shape(cell, index).missing() + 1;
                let level = &mut self.levels[cell.index()];
                *level = gaps.saturating_sub(order).min(*level);
            }
        }
    }
}

/// A walk through one proof.
struct Walk {
    zone: Zone,
    /// The order of each part that has been walked, by its key and length.
    orders: HashMap<(u64, Moves), u8>,
}

impl Search<'_> {
    /// The zone of the win within `limit` that follows the defender's `step`.
    pub(super) fn zone_after(
        &mut self,
        step: Step,
        limit: Limit,
        meter: &mut Meter,
    ) -> Result<Zone, Spent> {
        meter.spend(self.duel.area() as u64 / 1024)?;
        let mut walk = Walk {
            zone: Zone::empty(self.duel.area()),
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
            win.filter(|&(_, cell)| search.duel.is_free(cell))
        };
        if let Some(win) = stored(self) {
            return Ok(win);
        }
        self.visit(Task::settle(limit), meter)?;
        stored(self).ok_or(Spent)
    }
}
