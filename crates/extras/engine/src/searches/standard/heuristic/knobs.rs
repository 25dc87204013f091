//! The numbers that shape alpha-beta's tree. None can make a proof wrong.
//!
//! Each judge has its own, as a search can lean harder on a better judge.
//! `docs/engine/tuning.md` has the command that turns them.

use super::order::{PLY, RankedMove};
use crate::shapes::{Choice, Threat};

/// How selective a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knobs {
    /// The depth taken by one of the few answers to an open three.
    defence_ply: i16,
    /// The depth taken by a four that is freely chosen, with its block.
    four_ply: i16,
    /// What the reduction grows by when a move's rank doubles, and when a defence's does.
    late: i16,
    late_defence: i16,
    /// What both of those grow by when the depth is sixteen times as great.
    deep_late: i16,
    /// The reduction for 256 points of a move's score gap, and the most gap that counts.
    gap: i16,
    max_gap: i16,
    /// The reduction where the estimate is [`FAR_BEHIND`] alpha.
    behind: i16,
    /// A reduced move that surprises gets back this much depth at a time.
    pub(super) stage: i16,
    /// Move count pruning: the moves tried at no depth, and how many more for
    /// each ply, in eighths.
    width: i16,
    width_per_ply: i16,
    /// Futility pruning: how far an estimate may be out, for each ply left to search.
    futility: i16,
    /// Razoring, where a threat waits and no depth is left: how far below alpha the judge
    /// must put the defender for no defence to be tried.
    pub(super) razor_margin: i16,
    /// In percent: how much of the judge's [recent error](super::errors) is put right,
    /// and how far an estimate moves towards the table's score.
    pub(super) correction: i16,
    pub(super) trust: i16,
    /// The least depth at which a four is tried as a way to put off a defence.
    pub(super) delay: i16,
    /// The most that a square's history adds to its ordering score, or takes from it.
    pub(super) history: i16,
    /// How far from the last score the first window of an iteration reaches.
    pub(super) aspiration: i16,
}

/// A greater distance between the estimate and alpha counts as this one.
const FAR_BEHIND: i16 = 400;
/// A stage that is longer than any search is deep.
const ALL_AT_ONCE: i16 = 2000;
/// With this `razor_margin` the judge is not even asked.
pub(super) const NEVER: i16 = 2000;

impl Knobs {
    /// For a search that the ratings judge.
    pub const FOR_RATINGS: Knobs = Knobs {
        defence_ply: 16,
        four_ply: PLY,
        late: 20,
        late_defence: 40,
        deep_late: 0,
        gap: 93,
        max_gap: 300,
        behind: 0,
        stage: ALL_AT_ONCE,
        width: 32,
        width_per_ply: 24,
        futility: 85,
        razor_margin: NEVER,
        correction: 0,
        trust: 0,
        delay: 32,
        history: 70,
        aspiration: 2000,
    };

    /// For a search that the network judges.
    pub const FOR_NETWORK: Knobs = Knobs {
        defence_ply: 13,
        four_ply: 20,
        late: 15,
        late_defence: 22,
        deep_late: 16,
        gap: 110,
        max_gap: 620,
        behind: 22,
        stage: 96,
        width: 24,
        width_per_ply: 12,
        futility: 46,
        razor_margin: 15,
        correction: 100,
        trust: 100,
        delay: 100,
        history: 135,
        aspiration: 16,
    };

    /// Each knob's name and value, and a step that is large enough to be felt.
    #[cfg(feature = "tuning")]
    pub fn named(&mut self) -> Vec<(&'static str, &mut i16, i16)> {
        vec![
            ("defence_ply", &mut self.defence_ply, 6),
            ("four_ply", &mut self.four_ply, 7),
            ("late", &mut self.late, 8),
            ("late_defence", &mut self.late_defence, 14),
            ("deep_late", &mut self.deep_late, 10),
            ("gap", &mut self.gap, 45),
            ("max_gap", &mut self.max_gap, 130),
            ("behind", &mut self.behind, 28),
            ("stage", &mut self.stage, 32),
            ("width", &mut self.width, 16),
            ("width_per_ply", &mut self.width_per_ply, 10),
            ("futility", &mut self.futility, 24),
            ("razor_margin", &mut self.razor_margin, 50),
            ("correction", &mut self.correction, 40),
            ("trust", &mut self.trust, 40),
            ("delay", &mut self.delay, 48),
            ("history", &mut self.history, 40),
            ("aspiration", &mut self.aspiration, 12),
        ]
    }

    /// The depth that a move with this `threat` takes. Only a forced block is free.
    pub(super) fn cost(&self, choice: Choice, threat: Threat) -> i16 {
        match choice {
            Choice::Block(_) => 0,
            Choice::Defend => self.defence_ply.max(1),
            Choice::Free if threat >= Threat::Four => self.four_ply.max(1),
            Choice::Free => PLY,
        }
    }

    /// How much less deeply than a first choice `ranked` is searched at first.
    pub(super) fn reduction(&self, choice: Choice, ranked: RankedMove, depth: i16) -> i16 {
        let late = match choice {
            Choice::Free => self.late,
            Choice::Defend | Choice::Block(_) => self.late_defence,
        };
        let plies = (depth.max(0) / PLY) as usize;
        let late = late + scaled(self.deep_late, quarter_doublings(1 + plies), 16);
        let gap = ranked.score_gap.min(self.max_gap);
        let behind = ranked.behind.clamp(-FAR_BEHIND, FAR_BEHIND);
        let reduction = scaled(late, quarter_doublings(1 + ranked.rank), 4)
            + scaled(self.gap, gap, 256)
            + scaled(self.behind, behind, FAR_BEHIND);
        reduction.max(0)
    }

    /// How many moves are tried at `depth`, once one of them holds.
    pub(super) fn width(&self, depth: i16) -> usize {
        let eighths = self.width + scaled(self.width_per_ply, depth.max(0), PLY);
        (eighths / 8).max(1) as usize
    }

    /// How far a search of `depth` may end from the estimate.
    pub(super) fn margin(&self, depth: i16) -> i16 {
        scaled(self.futility.max(0), depth.max(0), PLY)
    }
}

fn scaled(number: i16, times: i16, per: i16) -> i16 {
    (i32::from(number) * i32::from(times) / i32::from(per)) as i16
}

/// Four times the logarithm to base 2.
fn quarter_doublings(number: usize) -> i16 {
    (number as u64).saturating_pow(4).ilog2() as i16
}
