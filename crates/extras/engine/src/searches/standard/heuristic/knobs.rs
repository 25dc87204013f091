//! The numbers that shape alpha-beta's tree. None can make a proof wrong.
//!
//! Each judge has its own, as a search can lean harder on a better judge.
//! `docs/engine/tuning.md` has the command that turns them.

use super::order::{PLY, RankedMove};
use crate::base::Window;
use crate::shapes::Choice;

/// How selective a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knobs {
    /// The depth taken by one of the few answers to an open three.
    defence_ply: i16,
    /// What the reduction grows by when a move's rank doubles, and when a defence's does.
    late: i16,
    late_defence: i16,
    /// What both of those grow by when the depth is sixteen times as great.
    deep_late: i16,
    /// The reduction for 256 points of a move's score gap.
    gap: i16,
    /// How much less a move is reduced where the window is open.
    principal: i16,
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
    /// So far past the last of the depth, the judge's word on a threat is taken either way.
    pub(super) overtime: i16,
    /// The most that each of a move's histories adds to its ordering score, or takes from it.
    pub(super) history: i16,
    /// How far from the last score the first window of an iteration reaches.
    pub(super) aspiration: i16,
    /// The least depth at which a four is tried as a way to put off a defence.
    pub(super) delay: i16,
}

/// A knob with this value is never reached.
pub(super) const NEVER: i16 = 2000;

impl Knobs {
    /// For a search that the ratings judge.
    pub const FOR_RATINGS: Knobs = Knobs {
        defence_ply: 16,
        late: 20,
        late_defence: 40,
        deep_late: 0,
        gap: 93,
        principal: 0,
        stage: NEVER,
        width: 32,
        width_per_ply: 24,
        futility: 85,
        razor_margin: NEVER,
        overtime: NEVER,
        history: 100,
        aspiration: 40,
        delay: 32,
    };

    /// For a search that the network judges.
    pub const FOR_NETWORK: Knobs = Knobs {
        defence_ply: 9,
        late: 15,
        late_defence: 22,
        deep_late: 16,
        gap: 128,
        principal: 28,
        stage: 96,
        width: 18,
        width_per_ply: 9,
        futility: 44,
        razor_margin: 15,
        overtime: 16,
        history: 175,
        aspiration: 24,
        delay: 100,
    };

    /// Each knob's name and value, and a step that is large enough to be felt.
    #[cfg(feature = "tuning")]
    pub fn named(&mut self) -> Vec<(&'static str, &mut i16, i16)> {
        vec![
            ("defence_ply", &mut self.defence_ply, 6),
            ("late", &mut self.late, 8),
            ("late_defence", &mut self.late_defence, 14),
            ("deep_late", &mut self.deep_late, 10),
            ("gap", &mut self.gap, 45),
            ("principal", &mut self.principal, 24),
            ("stage", &mut self.stage, 32),
            ("width", &mut self.width, 8),
            ("width_per_ply", &mut self.width_per_ply, 4),
            ("futility", &mut self.futility, 20),
            ("razor_margin", &mut self.razor_margin, 50),
            ("overtime", &mut self.overtime, 14),
            ("history", &mut self.history, 60),
            ("aspiration", &mut self.aspiration, 12),
            ("delay", &mut self.delay, 48),
        ]
    }

    /// The depth that a move takes. Only a forced block is free.
    pub(super) fn cost(&self, choice: Choice) -> i16 {
        match choice {
            Choice::Block(_) => 0,
            Choice::Defend => self.defence_ply.max(1),
            Choice::Free => PLY,
        }
    }

    /// How much less deeply than a first choice `ranked` is searched at first.
    pub(super) fn reduction(
        &self,
        choice: Choice,
        ranked: RankedMove,
        depth: i16,
        window: Window,
    ) -> i16 {
        let late = match choice {
            Choice::Free => self.late,
            Choice::Defend | Choice::Block(_) => self.late_defence,
        };
        let plies = (depth.max(0) / PLY) as usize;
        let late = late + scaled(self.deep_late, quarter_doublings(1 + plies), 16);
        let reduction = scaled(late, quarter_doublings(1 + ranked.rank), 4)
            + scaled(self.gap, ranked.score_gap, 256)
            - self.principal * i16::from(window.is_open());
        reduction.max(0)
    }

    /// How many moves are tried at `depth`, once one of them holds.
    pub(super) fn width(&self, depth: i16) -> usize {
        let eighths = self.width + scaled(self.width_per_ply, depth.max(0), PLY);
        (eighths / 8).max(1) as usize
    }

    /// How far a search of `depth` may end from the estimate.
    pub(super) fn margin(&self, depth: i16) -> i32 {
        scaled(self.futility.max(0), depth.max(0), PLY).into()
    }
}

fn scaled(number: i16, times: i16, per: i16) -> i16 {
    (i32::from(number) * i32::from(times) / i32::from(per)) as i16
}

/// Four times the logarithm to base 2.
fn quarter_doublings(number: usize) -> i16 {
    (number as u64).saturating_pow(4).ilog2() as i16
}
