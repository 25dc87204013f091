//! The defences of one position that are not yet known to lose.

use std::collections::BinaryHeap;

use super::cover::Cover;
use super::guess;
use super::select::{self, Branch, Selection, UNIT, Waiting};
use super::status::Numbers;
use super::step::Step;
use crate::base::Limit;
use crate::shapes::{Choice, Duel};

/// Some are being worked on, and the rest wait, the most promising first.
pub(super) struct Defences {
    limit: Limit,
    branches: Vec<Branch<Step>>,
    /// Each with its ordering score.
    waiting: BinaryHeap<(i16, Step)>,
    top_score: i16,
}

impl Defences {
    pub(super) fn new(duel: &Duel, steps: Vec<Step>, limit: Limit) -> Defences {
        let waiting = scored(duel, steps, limit);
        Defences {
            limit,
            branches: Vec::new(),
            top_score: waiting.peek().map_or(0, |&(score, _)| score),
            waiting,
        }
    }

    pub(super) fn next_waiting(&self) -> Option<Step> {
        self.waiting.peek().map(|&(_, step)| step)
    }

    /// The defence to work on: an open one, or the next that waits.
    pub(super) fn select(
        &mut self,
        duel: &Duel,
        cover: Option<&Cover>,
        thresholds: Numbers,
        thread: usize,
    ) -> Option<(Step, Selection)> {
        let opened = self.branches.len();
        if let Some(&(score, step)) = self.waiting.peek() {
            let gap = self.top_score - score;
            self.open(
                step,
                guess::new_defence(duel, step, opened, gap, self.limit),
            );
        }
        let waiting = match cover {
            Some(cover) => cover.left().map_or(Waiting::All, Waiting::Uncovered),
            None if !duel.is_monotone() && duel.choice() == Choice::Free => Waiting::All,
            None => Waiting::Forced(self.waiting.len()),
        };
        let selected = select::defence(&self.branches, waiting, thresholds, thread)?;
        let step = self.branches[selected.index].step;
        self.branches.truncate(opened);
        Some((step, selected))
    }

    /// Takes out an open defence, or the next that waits.
    pub(super) fn remove(&mut self, step: Step) {
        if self.next_waiting() == Some(step) {
            self.waiting.pop();
        } else {
            self.branches.retain(|branch| branch.step != step);
        }
    }

    pub(super) fn open(&mut self, step: Step, numbers: Numbers) {
        self.branches.push(Branch {
            step,
            numbers,
            weight: UNIT,
        });
    }

    /// Keeps just the defences that `cover` leaves.
    pub(super) fn narrow(&mut self, duel: &Duel, cover: &Cover) {
        self.branches.retain(|branch| cover.leaves(branch.step));
        let mut steps = cover.steps(duel);
        steps.retain(|&step| self.branches.iter().all(|branch| branch.step != step));
        self.waiting = scored(duel, steps, self.limit);
    }
}

fn scored(duel: &Duel, steps: Vec<Step>, limit: Limit) -> BinaryHeap<(i16, Step)> {
    let with_score = |step| (guess::defence_score(duel, step, limit), step);
    steps.into_iter().map(with_score).collect()
}
