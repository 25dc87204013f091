//! The attacker's turn, an OR node: one move that wins is enough.

use super::attacks::Attacks;
use super::fouls;
use super::guess;
use super::knowledge::Visit;
use super::search::{ProofSearch, Task, Twin};
use super::select::{self, Branch};
use super::status::{Numbers, Status};
use super::step::Step;
use crate::base::{Cell, Limit, Meter, Moves, Share, Spent};
use crate::shapes::{Choice, Fours, Threat};

/// The most positions that a look for a win by fours may take.
const VCF_SHARE: Share = Share::nodes(40);

impl ProofSearch<'_> {
    pub(super) fn attack(&mut self, task: Task, meter: &mut Meter) -> Result<Visit, Spent> {
        if let Some(visit) = self.static_attack(task.limit) {
            return Ok(visit);
        }
        if let Choice::Block(cell) = self.duel.choice() {
            return Ok(through(
                cell,
                self.try_step(Step::Mark(cell), task.after_a_move(), meter)?,
            ));
        }

        let tried = self.table.get(self.key()).map(|entry| entry.tried());
        let leaf = guess::attackers_turn(&self.duel);
        let mut likely = self.twins_move(task);
        // With three moves left, trying them all costs less than guessing.
        if likely.is_none() && tried.is_none() && task.limit.allows(4) {
            let vcf = meter.lend(VCF_SHARE, |meter| self.duel.find_vcf(Fours::Every, meter));
            likely = vcf.ok().flatten().map(|attack| attack.first);
            if likely.is_none() && leaf.reach(task.thresholds) {
                return Ok(Status::Open(leaf).into());
            }
        }
        let tried =
            tried.filter(|&cell| self.duel.may_play(cell) && self.known(cell, task).is_some());
        let waiting = Attacks::new(self, task.limit, [likely, tried], meter)?;
        self.try_attacks(waiting, likely, leaf, task, meter)
    }

    /// Works on the attacks of a position whose first guess was `leaf`. `likely`
    /// is a move that is expected to win.
    fn try_attacks(
        &mut self,
        mut waiting: Attacks,
        likely: Option<Cell>,
        leaf: Numbers,
        task: Task,
        meter: &mut Meter,
    ) -> Result<Visit, Spent> {
        let mut branches: Vec<Branch<Cell>> = Vec::new();
        loop {
            // Moves are opened in order, so those of earlier visits come first.
            // The one after them stands for all the rest.
            let mut newcomer = None;
            while let Some(cell) = waiting.peek(self, meter)? {
                match self.known(cell, task) {
                    Some(won @ Status::Proved(_)) => return Ok(through(cell, won)),
                    Some(Status::Disproved) => {}
                    Some(Status::Open(numbers)) => {
                        branches.push(waiting.branch(self, cell, numbers))
                    }
                    None if Some(cell) == likely => {
                        branches.push(waiting.branch(self, cell, guess::LIKELY))
                    }
                    None => {
                        branches.push(waiting.branch(self, cell, waiting.guess(leaf)));
                        newcomer = Some(cell);
                        break;
                    }
                }
                waiting.advance();
            }

            let Some(selected) = select::attack(&branches, task.thresholds, self.thread()) else {
                return Ok(Status::Disproved.into());
            };
            let cell = branches[selected.index].step;
            if selected.numbers.reach(task.thresholds) {
                return Ok(through(cell, Status::Open(selected.numbers)));
            }
            if newcomer == Some(cell) {
                // Its thresholds depend on the move after it, so choose again.
                waiting.advance();
                continue;
            } else if newcomer.is_some() {
                branches.pop();
            }

            let next = Task {
                thresholds: selected.thresholds,
                twin: if Some(cell) == likely {
                    task.twin
                } else {
                    Twin::NONE
                },
                ..task.after_a_move()
            };
            match self.try_step(Step::Mark(cell), next, meter)? {
                Status::Open(numbers) => branches[selected.index].numbers = numbers,
                Status::Disproved => _ = branches.swap_remove(selected.index),
                won => return Ok(through(cell, won)),
            }
        }
    }

    /// The answer, where the threats on the board give it without a search.
    fn static_attack(&self, limit: Limit) -> Option<Visit> {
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
        } else if !limit.allows(2) || self.duel.cannot_block() {
            Some(Status::Disproved.into())
        } else if defender.has(Threat::Win) {
            None
        } else if let Some(fork) = self.duel.own_fork() {
            Some(wins(2, Some(fork)))
        } else if !limit.allows(3) {
            (!fouls::may_be_forced(&self.duel, 0)).then(|| Status::Disproved.into())
        } else if self.duel.wins_by_double_three() {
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
        self.duel.may_play(cell).then_some(cell)
    }

    /// What the table knows of the position after `cell`.
    fn known(&self, cell: Cell, task: Task) -> Option<Status> {
        self.table
            .status(self.key_after(Step::Mark(cell)), task.limit.after_a_move())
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
