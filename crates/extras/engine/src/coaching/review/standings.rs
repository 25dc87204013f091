//! How each position of a game stood.
//!
//! The work goes from the last move back. Late positions are the easiest to
//! prove, their proofs stay in the search's table, and they often settle the
//! position before them with no search at all.

use board::Board;
use square::Place;

use crate::base::{Estimate, Finding, Meter, Root, Share, Value, any_dice, pay_for};
use crate::expert::{Expert, plan};

/// How one seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// `None` unless proved.
    pub value: Option<Value>,
    /// The value as a number, or else an opinion.
    pub estimate: Estimate,
}

impl Standing {
    pub(super) fn proved(value: Value) -> Standing {
        Standing {
            value: Some(value),
            estimate: value.into(),
        }
    }

    /// The same, as the other side sees it.
    pub(super) fn reversed(self) -> Standing {
        Standing {
            value: self.value.map(Value::reversed),
            estimate: -self.estimate,
        }
    }
}

/// What is known about the positions of a game for two.
pub(super) struct Standings<'a> {
    board: &'a Board,
    pub(super) expert: Expert,
    /// By the number of moves made. A finished position has none.
    pub(super) findings: Vec<Option<Finding>>,
    progress: &'a mut dyn FnMut(usize),
}

impl<'a> Standings<'a> {
    pub(super) fn of(
        board: &'a Board,
        meter: &mut Meter,
        progress: &'a mut dyn FnMut(usize),
    ) -> Self {
        let mut standings = Standings {
            board,
            expert: Expert::of(board),
            findings: vec![None; board.moves().len() + 1],
            progress,
        };
        meter.lend(plan::EASY_PROOFS, |meter| standings.prove(None, meter));
        meter.lend(plan::GUESSES, |meter| standings.guess(meter));
        standings.prove(Some(plan::EARLIER_PROOF), meter);
        standings
    }

    /// How the side to move stood after `made` moves.
    pub(super) fn after(&self, made: usize) -> Option<Standing> {
        match &self.findings[made] {
            Some(Finding {
                value, estimate, ..
            }) => Some(Standing {
                value: *value,
                estimate: *estimate,
            }),
            None if made == self.board.moves().len() => {
                Value::of_finished(self.board).map(Standing::proved)
            }
            None => None,
        }
    }

    fn value_after(&self, made: usize) -> Option<Value> {
        self.after(made)?.value
    }

    /// Proves what it can. Once a proof has failed, each earlier position gets
    /// `earlier_share`, if there is one.
    fn prove(&mut self, earlier_share: Option<Share>, meter: &mut Meter) {
        let mut share = Some(plan::FRONTIER_PROOF);
        self.go_back(meter, |expert, root, _, meter| {
            let proof = meter.lend(share?, |meter| expert.search().prove(root, meter));
            if proof.is_none() {
                share = earlier_share;
            }
            proof
        });
    }

    /// Gives every unproved position an equal share.
    fn guess(&mut self, meter: &mut Meter) {
        let dice = &mut any_dice();
        self.go_back(meter, |expert, root, waiting, meter| {
            meter.lend(Share::one_of(waiting), |meter| {
                expert.search().guess(root, meter, dice)
            })
        });
    }

    /// Does `work` on each unproved position that the next one does not settle,
    /// from the last back. It is told how many positions wait, itself included.
    fn go_back(
        &mut self,
        meter: &mut Meter,
        mut work: impl FnMut(&mut Expert, &Root, usize, &mut Meter) -> Option<Finding>,
    ) {
        let mut board = self.board.clone();
        let mut played = None;
        while pay_for(&board, meter).is_ok() {
            let made = board.moves().len();
            if let (Some(root), None) = (Root::of(&board), self.value_after(made)) {
                (self.progress)((made + 1).min(self.board.moves().len()));
                let next = played.and_then(|place| Some((place, self.value_after(made + 1)?)));
                let finding = inferred(&root, next)
                    .or_else(|| work(&mut self.expert, &root, made + 1, meter));
                if finding.is_some() {
                    self.findings[made] = finding;
                }
            }
            played = board.take_back();
            if played.is_none() {
                break;
            }
        }
    }
}

/// What one look proves, given the move that was played and the value that it
/// left to the other side.
fn inferred(root: &Root, next: Option<(Place, Value)>) -> Option<Finding> {
    let forced = root.forced(&mut any_dice());
    if let Some(Finding { value: Some(_), .. }) = forced {
        return forced;
    }
    let (played, left) = next?;
    let had_no_choice =
        forced.is_some_and(|block| block.best == played) || root.survey().legal_count() == 1;
    (left == Value::Loss || had_no_choice).then(|| Finding::proved(played, left.reversed()))
}
