//! The defender's turn, an AND node: every move must lose.
//!
//! | the attacker threatens | defences that are tried | why the rest lose |
//! |---|---|---|
//! | A line | The block | The line is completed |
//! | A fork | The squares that stop every fork, and all the defender's fours | The fork is made |
//! | Neither | The null move, and what `cover.rs` leaves | They lie outside a zone |
//!
//! Zones hold only where a mark never hurts its owner. Under exact and renju a free
//! defender gets every move that it is allowed.

use super::cover::Cover;
use super::defences::Defences;
use super::fouls;
use super::knowledge::Visit;
use super::search::{ProofSearch, Task, Twin};
use super::status::Status;
use super::step::Step;
use crate::base::{Limit, Meter, Spent, zobrist};
use crate::shapes::{Choice, Threat};

impl ProofSearch<'_> {
    pub(super) fn defend(&mut self, task: Task, meter: &mut Meter) -> Result<Visit, Spent> {
        if let Some(status) = self.static_defence(task.limit) {
            return Ok(status.into());
        }
        match self.duel.choice() {
            Choice::Block(cell) => Ok(Visit {
                status: self.try_step(Step::Mark(cell), task, meter)?,
                best: Some(cell),
            }),
            Choice::Defend => {
                let steps = self.duel.moves().into_iter().map(Step::Mark);
                let defences = Defences::new(&self.duel, steps.collect(), task.limit);
                self.try_defences(defences, None, task, meter)
            }
            Choice::Free if !self.duel.is_monotone() => {
                let steps: Vec<Step> = self.duel.allowed_cells().map(Step::Mark).collect();
                meter.spend(steps.len() as u64 / 32)?;
                let defences = Defences::new(&self.duel, steps, task.limit);
                self.try_defences(defences, None, task, meter)
            }
            Choice::Free => {
                let mut cover = self.covers.take(self.key(), task.limit);
                let visit = self.defend_freely(&mut cover, task, meter);
                self.covers.put(self.key(), task.limit, cover);
                visit
            }
        }
    }

    /// The answer, where the threats on the board give it without a search.
    fn static_defence(&self, limit: Limit) -> Option<Status> {
        let (defender, attacker) = (self.duel.mover(), self.duel.rival());
        let holds = if defender.has(Threat::Win) || !limit.allows(1) || self.duel.is_drawn() {
            true
        } else if self.duel.cannot_block() || !self.duel.has_allowed_move() {
            return Some(Status::Proved(1));
        } else if !limit.allows(2) {
            true
        } else if attacker.has(Threat::Win) {
            false
        } else {
            let may_win_in_two = attacker.has(Threat::Fork) || fouls::may_be_forced(&self.duel, 1);
            self.duel.own_fork().is_some() || !(limit.allows(3) || may_win_in_two)
        };
        holds.then_some(Status::Disproved)
    }

    /// Tries the defences of a position where nothing is pressing.
    pub(super) fn defend_freely(
        &mut self,
        cover: &mut Cover,
        task: Task,
        meter: &mut Meter,
    ) -> Result<Visit, Spent> {
        let steps = cover.steps(&self.duel);
        meter.spend(steps.len() as u64 / 64)?;
        let defences = Defences::new(&self.duel, steps, task.limit);
        self.try_defences(defences, Some(cover), task, meter)
    }

    /// Works on `defences`. A free defender's have a `cover`.
    fn try_defences(
        &mut self,
        mut defences: Defences,
        mut cover: Option<&mut Cover>,
        task: Task,
        meter: &mut Meter,
    ) -> Result<Visit, Spent> {
        // The longest win against a defence so far. One that is left out lasts two moves.
        let mut longest = cover.as_ref().map_or(0, |cover| cover.longest()).max(2);
        // A defence that is proved to lose, whose proof the others may copy.
        let mut model = cover.as_ref().and_then(|cover| cover.model());
        loop {
            // Defences are opened in order, so those of earlier visits come first.
            let known = |step| Some((step, self.table.status(self.key_after(step), task.limit)?));
            let (step, status) = if let Some((step, status)) =
                defences.next_waiting().and_then(known)
            {
                defences.remove(step);
                (step, status)
            } else {
                let Some((step, selected)) =
                    defences.select(&self.duel, cover.as_deref(), task.thresholds, self.thread())
                else {
                    return Ok(Status::Proved(longest).into());
                };
                if selected.numbers.reach(task.thresholds) {
                    return Ok(Visit {
                        status: Status::Open(selected.numbers),
                        best: step.cell(),
                    });
                }
                defences.remove(step);
                let next = Task {
                    thresholds: selected.thresholds,
                    twin: self.twin_after(step, model, task),
                    ..task
                };
                (step, self.try_step(step, next, meter)?)
            };
            match status {
                Status::Open(numbers) => defences.open(step, numbers),
                Status::Disproved => {
                    return Ok(Visit {
                        status,
                        best: step.cell(),
                    });
                }
                Status::Proved(moves) => {
                    longest = longest.max(moves);
                    model = model.or(Some(step));
                    if let Some(cover) = cover.as_deref_mut() {
                        let zone = self.zone_after(step, Limit::of(moves), meter)?;
                        cover.extend(&self.duel, step, moves, &zone, meter);
                        defences.narrow(&self.duel, cover);
                        model = cover.model();
                    }
                }
            }
        }
    }

    /// The twin of the position after `step`.
    fn twin_after(&self, step: Step, model: Option<Step>, task: Task) -> Twin {
        let key = self.key_after(step);
        let twins = self.table.get(key ^ task.twin.0);
        if twins.is_some_and(|entry| entry.win(task.limit).is_some()) {
            return task.twin;
        }
        // After a four and its block, the defender is back where it was.
        if let Step::Mark(cell) = step
            && self.duel.mover().rating(cell).threat >= Threat::Four
            && let Some(block) = self.duel.winning_after(cell, 0).next()
        {
            return Twin(
                zobrist::mark(cell, self.duel.turn()) ^ zobrist::mark(block, self.attacker),
            );
        }
        model.map_or(Twin::NONE, |model| Twin(key ^ self.key_after(model)))
    }
}
