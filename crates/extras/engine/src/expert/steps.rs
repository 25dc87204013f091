//! The steps that every answer is made of. They are the same under all rules,
//! and take their shares from the [plan].

use board::Board;

use super::choice::Team;
use super::plan;
use crate::base::{Advice, Dice, Finding, Meter, Reason, Root, Search, Share, Value, any_dice};

pub(crate) fn advice(root: &Root, finding: &Finding) -> Advice {
    Advice {
        best: finding.best,
        value: finding.value,
        reason: Reason::of(root.board, root.survey(), finding.best),
    }
}

/// The searches for one game, and the order in which they are asked things.
pub(crate) struct Expert {
    pub(super) team: Team,
}

impl Expert {
    pub(crate) fn of(board: &Board) -> Expert {
        Expert {
            team: Team::for_rules(board.rules()),
        }
    }

    pub(crate) fn search(&mut self) -> &mut dyn Search {
        self.team.search()
    }

    /// The move to make in a game, where a good move matters more than a proof.
    pub(crate) fn play(
        &mut self,
        root: &Root,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Finding> {
        let booked = || self.team.booked_win(root, meter);
        if let Some(finding) = root.forced(dice).or_else(booked) {
            return Some(finding);
        }
        let proof = self.team.prove_in_play(root, meter);
        let finding = proof.or_else(|| self.search().guess(root, meter, dice))?;
        Some(match finding.value {
            Some(_) => self.search().refine(root, finding, meter, dice),
            None => finding,
        })
    }

    /// Any proof, or else the best guess.
    pub(crate) fn judge(
        &mut self,
        root: &Root,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Finding> {
        let early = self.glance(root, meter, dice)?;
        self.deliberate(root, early, plan::LONG_PROOF, meter, dice)
    }

    /// A proof if one comes quickly, or else a quick guess.
    pub(crate) fn glance(
        &mut self,
        root: &Root,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Finding> {
        let (forced, search) = (root.forced(dice), self.search());
        if let Some(Finding { value: Some(_), .. }) = forced {
            return forced;
        }
        let proof = meter.lend(plan::FIRST_TRY, |meter| {
            root.has_values().then(|| search.prove(root, meter))?
        });
        let finding = proof
            .or_else(|| meter.lend(plan::FIRST_TRY, |meter| search.guess(root, meter, dice)))?;
        Some(keeping_to(forced, finding))
    }

    /// Unless `early` is a proof, gives `proof_share` of the budget to one and
    /// the rest to a better guess. If the proof is stopped, `early` stands.
    pub(crate) fn deliberate(
        &mut self,
        root: &Root,
        early: Finding,
        proof_share: Share,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Finding> {
        if early.value.is_some() {
            return Some(early);
        }
        let search = self.search();
        let finding = match meter.lend(proof_share, |meter| {
            root.has_values().then(|| search.prove(root, meter))?
        }) {
            Some(proof) => proof,
            None if meter.is_spent() => early,
            None => search.guess(root, meter, dice)?,
        };
        Some(keeping_to(root.forced(dice), finding))
    }

    /// If `finding` is no proof, spends all that is left on one. A fast search
    /// may give up, and the general search then takes over.
    pub(crate) fn persist(&mut self, root: &Root, finding: Finding, meter: &mut Meter) -> Finding {
        if finding.value.is_some() || !root.has_values() || meter.is_spent() {
            return finding;
        }
        let proof = self.search().prove(root, meter).or_else(|| {
            meter.lend(Share::ALL, |meter| {
                meter.set_aside(meter.memory() - plan::side_memory(meter.memory()));
                Team::last_resort(root.board.rules())
                    .search()
                    .prove(root, meter)
            })
        });
        proof.map_or(finding, |proof| {
            keeping_to(root.forced(&mut any_dice()), proof)
        })
    }

    /// If `finding` is a proof, takes the best of the moves that keep its value.
    pub(crate) fn refine(
        &mut self,
        root: &Root,
        finding: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        let forced = root.forced(&mut any_dice());
        let is_settled = match &forced {
            Some(forced) => forced.value.is_some() || finding.value == Some(Value::Draw),
            None => false,
        };
        if is_settled || finding.value.is_none() {
            return finding;
        }
        keeping_to(forced, self.search().refine(root, finding, meter, dice))
    }
}

/// `finding`, but with the `forced` move if there is one. In a lost position a
/// search may name any move, and a player expects the block.
fn keeping_to(forced: Option<Finding>, finding: Finding) -> Finding {
    match forced {
        Some(Finding { best, .. }) if best != finding.best => Finding {
            best,
            line: Vec::new(),
            ..finding
        },
        _ => finding,
    }
}
