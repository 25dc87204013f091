//! Depth-first proof-number search (df-pn): the part that both sides share.
//!
//! The attacker needs one move that wins (`attack.rs`), and the defender one
//! that holds (`defence.rs`). Each side works on the move that looks cheapest
//! for it, until that move's numbers pass those of the next best.

use board::Board;

use super::cover::Covers;
use super::knowledge::{Knowledge, Visit};
use super::status::{Numbers, Status};
use super::step::Step;
use crate::base::{Limit, Meter, Moves, Seat, Spent, zobrist};
use crate::shapes::Duel;

/// With no limit, a line this long is given up, to spare the stack.
const MAX_PLIES: usize = 160;

/// A position like the one in hand, whose proof is worth copying. This is
/// known as *simulation*. It is kept as the difference of the two hashes, which
/// stays the same while both get the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Twin(pub(super) u64);

impl Twin {
    /// The position is its own twin.
    pub(super) const NONE: Twin = Twin(0);
}

/// What a visit to a position is to find out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub(super) limit: Limit,
    /// It gives up when either number reaches these.
    pub(super) thresholds: Numbers,
    pub(super) twin: Twin,
}

impl Task {
    /// To go on until the question is settled.
    pub(super) fn settle(limit: Limit) -> Task {
        Task {
            limit,
            thresholds: Numbers::ENDLESS,
            twin: Twin::NONE,
        }
    }

    /// The same task, once the attacker has moved.
    pub(super) fn after_a_move(self) -> Task {
        Task {
            limit: self.limit.after_a_move(),
            ..self
        }
    }
}

/// A position, and who attacks in it. Every method leaves the position as it
/// found it, even when the budget runs out.
pub(super) struct ProofSearch<'a> {
    pub(super) duel: Duel,
    pub(super) attacker: Seat,
    pub(super) table: &'a mut Knowledge,
    pub(super) covers: &'a mut Covers,
    nodes: u64,
}

impl<'a> ProofSearch<'a> {
    /// A search in which the side to move attacks.
    pub(super) fn new(
        board: &Board,
        table: &'a mut Knowledge,
        covers: &'a mut Covers,
        meter: &mut Meter,
    ) -> Result<ProofSearch<'a>, Spent> {
        let duel = Duel::of(board, meter)?;
        Ok(ProofSearch {
            attacker: duel.turn(),
            duel,
            table,
            covers,
            nodes: 0,
        })
    }

    pub(super) fn is_attackers_turn(&self) -> bool {
        self.duel.turn() == self.attacker
    }

    pub(super) fn thread(&self) -> usize {
        self.table.link.thread()
    }

    pub(super) fn key(&self) -> u64 {
        self.duel.hash() ^ zobrist::question(self.duel.turn(), self.attacker)
    }

    pub(super) fn key_after(&self, step: Step) -> u64 {
        let turn = self.duel.turn();
        let mark = step.cell().map_or(0, |cell| zobrist::mark(cell, turn));
        self.duel.hash() ^ mark ^ zobrist::question(1 - turn, self.attacker)
    }

    /// Does `work` in the position after `step`.
    pub(super) fn after<T>(
        &mut self,
        step: Step,
        meter: &mut Meter,
        work: impl FnOnce(&mut Self, &mut Meter) -> Result<T, Spent>,
    ) -> Result<T, Spent> {
        meter.spend(self.duel.node_cost())?;
        self.nodes += 1;
        match step {
            Step::Pass => self.duel.pass(),
            Step::Mark(cell) => self.duel.play(cell),
        }
        let result = work(self, meter);
        self.duel.take_back();
        result
    }

    /// Visits the position after `step`, unless the table already has the answer.
    pub(super) fn try_step(
        &mut self,
        step: Step,
        task: Task,
        meter: &mut Meter,
    ) -> Result<Status, Spent> {
        match self.table.status(self.key_after(step), task.limit) {
            Some(Status::Open(numbers)) if numbers.reach(task.thresholds) => {
                Ok(Status::Open(numbers))
            }
            Some(Status::Open(_)) | None => {
                self.after(step, meter, |search, meter| search.visit(task, meter))
            }
            Some(settled) => Ok(settled),
        }
    }

    /// The length of a win within `limit`, or `None` if the defender holds.
    pub(super) fn settle(
        &mut self,
        limit: Limit,
        meter: &mut Meter,
    ) -> Result<Option<Moves>, Spent> {
        let mut status = self.table.status(self.key(), limit);
        loop {
            match status {
                Some(Status::Proved(moves)) => return Ok(Some(moves)),
                Some(Status::Disproved) => return Ok(None),
                _ => status = Some(self.visit(Task::settle(limit), meter)?),
            }
        }
    }

    /// Works on the position in hand until it is settled, or its numbers reach
    /// the thresholds, and files what was found.
    pub(super) fn visit(&mut self, task: Task, meter: &mut Meter) -> Result<Status, Spent> {
        let nodes_before = self.nodes;
        let visit = if task.limit == Limit::NONE && self.duel.ply() >= MAX_PLIES {
            Visit::from(Status::Disproved)
        } else if self.is_attackers_turn() {
            self.attack(task, meter)?
        } else {
            self.defend(task, meter)?
        };
        let nodes = self.nodes - nodes_before;
        self.table.put(self.key(), task.limit, visit, nodes);
        Ok(visit.status)
    }
}
