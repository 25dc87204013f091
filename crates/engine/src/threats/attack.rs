//! The attacker's turn, an OR node: one move that wins is enough.

use super::attacks::Attacks;
use super::guess;
use super::search::{Search, Step, Task, Twin};
use super::select::{self, Branch};
use super::status::{Limit, Moves, Status};
use super::table::Visit;
use crate::budget::{Meter, Spent};
use crate::heuristic::duel::Choice;
use crate::heuristic::geometry::Cell;
use crate::heuristic::rating::Threat;

impl Search<'_> {
    pub(super) fn attack(&mut self, task: Task, meter: &mut Meter) -> Result<Visit, Spent> {
        if let Some(visit) = self.static_attack(task.limit) {
            return Ok(visit);
        }
        let next = Task {
            limit: task.limit.after_a_move(),
            ..task
        };
        if let Choice::Block(cell) = self.duel.choice() {
            let status = self.try_step(Step::Mark(cell), next, meter)?;
            return Ok(through(cell, status));
        }

        let tried = self.table.get(self.key()).map(|entry| entry.tried());
        let mut hint = self.twins_move(task);
        if hint.is_none() && tried.is_none() && task.limit.allows(4) {
            hint = self.duel.find_vcf(meter)?.map(|attack| attack.first);
        }
        let leaf = guess::attackers_turn(&self.duel);
        if hint.is_none() && tried.is_none() && task.limit.allows(4) && leaf.reach(task.thresholds)
        {
            return Ok(Status::Open(leaf).into());
        }

        let tried =
            tried.filter(|&cell| self.duel.is_free(cell) && self.known(cell, next).is_some());
        let mut waiting = Attacks::new(self, task.limit, [hint, tried], meter)?;
        let mut branches: Vec<Branch> = Vec::new();
        loop {
            // Moves are opened in order, so those of earlier visits come first.
            let mut newcomer = None;
            while let Some(cell) = waiting.peek(self, meter)? {
                match self.known(cell, next) {
                    Some(won @ Status::Proved(_)) => return Ok(through(cell, won)),
                    Some(Status::Disproved) => {}
                    Some(Status::Open(numbers)) => {
                        branches.push(waiting.branch(self, cell, numbers))
                    }
                    None if Some(cell) == hint => {
                        branches.push(waiting.branch(self, cell, guess::COPIED))
                    }
                    None => {
                        newcomer = Some(waiting.branch(self, cell, waiting.guess(leaf)));
                        break;
                    }
                }
                waiting.advance();
            }

            branches.extend(newcomer);
            let Some(choice) = select::attack(&branches, task.thresholds) else {
                return Ok(Status::Disproved.into());
            };
            let step = branches[choice.index].step;
            if choice.numbers.reach(task.thresholds) {
                return Ok(Visit {
                    status: Status::Open(choice.numbers),
                    best: step.cell(),
                });
            }
            if newcomer.is_some_and(|newcomer| newcomer.step == step) {
                waiting.advance();
            } else if newcomer.is_some() {
                branches.pop();
            }

            let task = Task {
                thresholds: choice.thresholds,
                twin: if step.cell() == hint {
                    task.twin
                } else {
                    Twin::NONE
                },
                ..next
            };
            match self.try_step(step, task, meter)? {
                Status::Open(numbers) => branches[choice.index].numbers = numbers,
                Status::Disproved => _ = branches.swap_remove(choice.index),
                won => return Ok(through(step.cell().unwrap_or_default(), won)),
            }
        }
    }

    /// The answer, where the threats on the board give it without a search.
    pub(super) fn static_attack(&self, limit: Limit) -> Option<Visit> {
        let (attacker, defender) = (self.duel.mover(), self.duel.rival());
        let wins = |moves: Moves, best: Option<Cell>| match limit.allows(moves) {
            true => Visit {
                status: Status::Proved(moves),
                best,
            },
            false => Status::Disproved.into(),
        };
        if attacker.has(Threat::Win) {
            Some(wins(1, attacker.fours(Threat::Win).next()))
        } else if !limit.allows(2) || defender.count(Threat::Win) > 1 {
            Some(Status::Disproved.into())
        } else if defender.has(Threat::Win) {
            None
        } else if attacker.has(Threat::Fork) {
            Some(wins(2, attacker.fours(Threat::Fork).next()))
        } else if !limit.allows(3) {
            Some(Status::Disproved.into())
        } else if attacker.count(Threat::DoubleThree) > 0 && !defender.has(Threat::Four) {
            let is_double = |&cell: &Cell| attacker.rating(cell).threat == Threat::DoubleThree;
            let double = self.duel.candidates().find(is_double)?;
            Some(wins(3, Some(double)))
        } else {
            None
        }
    }

    /// The move that won in the twin position, if it can be played here.
    fn twins_move(&self, task: Task) -> Option<Cell> {
        let (_, cell) = self.table.get(self.key() ^ task.twin.0)?.win(task.limit)?;
        self.duel.is_free(cell).then_some(cell)
    }

    fn known(&self, cell: Cell, next: Task) -> Option<Status> {
        self.table
            .status(self.key_after(Step::Mark(cell)), next.limit)
    }
}

/// The result of attacking with `cell`, given the status of the position after it.
fn through(cell: Cell, status: Status) -> Visit {
    let status = match status {
        Status::Proved(moves) if moves < Moves::MAX - 1 => Status::Proved(moves + 1),
        // Only a search with no limit gets here, with a win too long to count.
        Status::Proved(_) => Status::Disproved,
        other => other,
    };
    Visit {
        status,
        best: Some(cell),
    }
}
