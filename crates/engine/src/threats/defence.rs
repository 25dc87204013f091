//! The defender's turn, an AND node: every move must lose.
//!
//! | the attacker threatens | defences that are tried | why the rest lose |
//! |---|---|---|
//! | A line | The block | The line is completed |
//! | A fork | The squares that stop every fork, and all the defender's fours | The fork is made |
//! | Neither | The null move, and what `cover.rs` leaves | They lie outside a zone |

use std::collections::BinaryHeap;

use super::cover::Cover;
use super::guess;
use super::search::{Search, Step, Task, Twin};
use super::select::{self, Branch, Waiting};
use super::status::{Limit, Moves, Status};
use super::table::Visit;
use crate::budget::{Meter, Spent};
use crate::heuristic::duel::Choice;
use crate::heuristic::rating::Threat;
use crate::heuristic::zobrist;

/// The defences of one position that are not yet known to lose.
struct Defences {
    /// Each with its ordering score.
    waiting: BinaryHeap<(i16, Step)>,
    branches: Vec<Branch>,
    top_score: i16,
    /// The longest win against those that are known to lose.
    longest: Moves,
    /// One of those, whose proof the others may copy.
    model: Option<Step>,
}

impl Search<'_> {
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
                self.try_defences(self.defences(steps), None, task, meter)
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
        let holds = if defender.has(Threat::Win) || !limit.allows(1) {
            true
        } else if attacker.count(Threat::Win) > 1 {
            return Some(Status::Proved(1));
        } else if !limit.allows(2) || self.duel.free_count() == 0 {
            true
        } else if attacker.has(Threat::Win) {
            false
        } else {
            defender.has(Threat::Fork) || !(limit.allows(3) || attacker.has(Threat::Fork))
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
        let mut defences = self.defences(cover.steps(&self.duel).into_iter());
        meter.spend(defences.waiting.len() as u64 / 64)?;
        defences.longest = defences.longest.max(cover.longest());
        defences.model = cover.model();
        self.try_defences(defences, Some(cover), task, meter)
    }

    fn defences(&self, steps: impl Iterator<Item = Step>) -> Defences {
        let scored = |step| (guess::defence_score(&self.duel, step), step);
        let waiting: BinaryHeap<(i16, Step)> = steps.map(scored).collect();
        Defences {
            top_score: waiting.peek().map_or(0, |&(score, _)| score),
            waiting,
            branches: Vec::new(),
            // A defence that is left out loses to a fork, or no sooner.
            longest: 2,
            model: None,
        }
    }

    fn try_defences(
        &mut self,
        mut defences: Defences,
        mut cover: Option<&mut Cover>,
        task: Task,
        meter: &mut Meter,
    ) -> Result<Visit, Spent> {
        loop {
            let (step, status) = match self.next_known(&mut defences, task.limit) {
                Some(known) => known,
                None => {
                    let newcomer = defences.waiting.peek().map(|&(score, step)| {
                        let gap = defences.top_score.saturating_sub(score);
                        let rank = defences.branches.len();
                        Branch::defence(
                            step,
                            guess::new_defence(&self.duel, step, rank, gap, task.limit),
                        )
                    });
                    defences.branches.extend(newcomer);
                    let left = match &cover {
                        Some(cover) => cover.left().map_or(Waiting::All, Waiting::Uncovered),
                        None => Waiting::Forced(defences.waiting.len()),
                    };
                    let Some(choice) = select::defence(&defences.branches, left, task.thresholds)
                    else {
                        return Ok(Status::Proved(defences.longest).into());
                    };
                    let step = defences.branches[choice.index].step;
                    if choice.numbers.reach(task.thresholds) {
                        return Ok(Visit {
                            status: Status::Open(choice.numbers),
                            best: step.cell(),
                        });
                    }
                    defences.branches.swap_remove(choice.index);
                    if newcomer.is_some_and(|newcomer| newcomer.step == step) {
                        defences.waiting.pop();
                    } else if let Some(newcomer) = newcomer {
                        defences
                            .branches
                            .retain(|branch| branch.step != newcomer.step);
                    }
                    let task = Task {
                        thresholds: choice.thresholds,
                        twin: self.twin_after(step, defences.model, task),
                        ..task
                    };
                    (step, self.try_step(step, task, meter)?)
                }
            };
            match status {
                Status::Open(numbers) => defences.branches.push(Branch::defence(step, numbers)),
                Status::Disproved => {
                    return Ok(Visit {
                        status,
                        best: step.cell(),
                    });
                }
                Status::Proved(moves) => {
                    defences.longest = defences.longest.max(moves);
                    let Some(cover) = cover.as_deref_mut() else {
                        defences.model = defences.model.or(Some(step));
                        continue;
                    };
                    self.extend_cover(cover, step, moves, meter)?;
                    defences.branches.retain(|branch| cover.leaves(branch.step));
                    let opened = &defences.branches;
                    let steps = cover.steps(&self.duel).into_iter();
                    let steps =
                        steps.filter(|&step| opened.iter().all(|branch| branch.step != step));
                    defences.waiting = self.defences(steps).waiting;
                    defences.model = cover.model();
                }
            }
        }
    }

    /// Takes the next waiting defence, if the table knows it. Defences are
    /// opened in order, so those of earlier visits come first.
    fn next_known(&self, defences: &mut Defences, limit: Limit) -> Option<(Step, Status)> {
        let &(_, step) = defences.waiting.peek()?;
        let status = self.table.status(self.key_after(step), limit)?;
        defences.waiting.pop();
        Some((step, status))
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
