//! Turns the manager's clocks and memory limit into the budget for one move.

use std::num::{NonZeroU8, NonZeroUsize};
use std::time::Duration;

use board::Size;

use super::command::Info;
use crate::options::values::MAX_THREADS;

/// The time for a move when the manager names none.
const USUAL_TURN: Duration = Duration::from_secs(5);
/// Held back from every move, with a twentieth of its time, for the pipes and
/// for an operating system that is busy with something else.
const RESERVE: Duration = Duration::from_millis(10);
/// A move takes at most one part in this many of what is left of the match.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// The memory that the process needs beside the search's tables. A release build takes 9 MiB.
const OVERHEAD: usize = 10 << 20;

/// More of it, for each square of the board and each thread.
const OVERHEAD_PER_SQUARE: usize = 256;
/// What a manager reports as the time left of a match that has no limit.
const UNLIMITED: Duration = Duration::from_millis(i32::MAX as u64);

/// What the manager allows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Limits {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    /// Counted down here too, for a manager that does not report it.
    left: Option<Duration>,
    /// Whether the manager has reported `left` since the last move. Its word
    /// then stands, for some send `START` between that and every move.
    is_left_reported: bool,
    memory: Option<usize>,
    nodes: Option<u64>,
    depth: Option<NonZeroU8>,
    threads: usize,
}

/// The limit would be broken before any search began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("max_memory is too small: this board needs at least {needed} bytes")]
pub(super) struct TooLittleMemory {
    needed: usize,
}

impl Limits {
    pub(super) fn note(&mut self, info: Info) {
        match info {
            Info::TurnTime(time) => self.turn = Some(time),
            Info::MatchTime(time) => {
                self.whole_match = Some(time).filter(|time| !time.is_zero());
                self.start_match();
            }
            Info::TimeLeft(time) => {
                self.left = Some(time).filter(|&time| time != UNLIMITED);
                self.is_left_reported = true;
            }
            Info::Nodes(nodes) => self.nodes = Some(nodes).filter(|&nodes| nodes > 0),
            Info::Depth(plies) => self.depth = NonZeroU8::new(plies),
            Info::Memory(bytes) => self.memory = Some(bytes).filter(|&bytes| bytes > 0),
            Info::Threads(threads) => self.threads = threads.min(MAX_THREADS),
            Info::Rule(_) | Info::Ignored => {}
        }
    }

    pub(super) fn start_match(&mut self) {
        if !self.is_left_reported {
            self.left = self.whole_match;
        }
    }

    pub(super) fn charge(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
        self.is_left_reported = false;
    }

    /// The budget for a move on which `used` has been spent already.
    pub(super) fn budget(
        &self,
        size: Size,
        used: Duration,
    ) -> Result<engine::Limits, TooLittleMemory> {
        let share = self.left.map(|left| left / MOVES_TO_PLAN_FOR);
        let allowed = [self.turn, share].into_iter().flatten().min();
        let allowed = allowed.unwrap_or(USUAL_TURN);
        let reserve = (RESERVE + allowed / 20).min(allowed / 2);

        let per_thread = OVERHEAD_PER_SQUARE * size.area();
        let needed = OVERHEAD + per_thread;
        let spare = self.memory.unwrap_or(usize::MAX).checked_sub(needed);
        let spare = spare.ok_or(TooLittleMemory { needed })?;
        // The tables keep at least half of that.
        let helpers = self.threads.saturating_sub(1).min(spare / 2 / per_thread);
        Ok(engine::Limits::time(allowed.saturating_sub(reserve + used))
            .with_nodes(self.nodes.unwrap_or(u64::MAX))
            .with_depth(self.depth)
            .with_memory(spare - helpers * per_thread)
            .with_threads(NonZeroUsize::MIN.saturating_add(helpers)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    fn budget(limits: Limits, used: u64) -> engine::Limits {
        limits.budget("16".parse().unwrap(), millis(used)).unwrap()
    }

    fn told(infos: &[Info]) -> Limits {
        let mut limits = Limits::default();
        infos.iter().for_each(|&info| limits.note(info));
        limits
    }

    #[test]
    fn a_move_leaves_a_reserve_and_counts_what_is_used() {
        let limits = told(&[Info::TurnTime(millis(100)), Info::MatchTime(millis(0))]);
        assert_eq!(budget(limits, 5), engine::Limits::time(millis(80)));
    }

    #[test]
    fn little_time_left_shortens_the_move() {
        let limits = told(&[Info::TurnTime(millis(30_000)), Info::TimeLeft(millis(2000))]);
        assert_eq!(budget(limits, 0), engine::Limits::time(millis(85)));
    }

    #[test]
    fn the_match_clock_runs_down_unreported_and_is_wound_for_the_next_match() {
        let mut limits = told(&[Info::MatchTime(millis(2000))]);
        limits.charge(millis(3000));
        assert_eq!(budget(limits, 0), engine::Limits::time(millis(0)));
        limits.start_match();
        assert_eq!(budget(limits, 0), engine::Limits::time(millis(85)));
    }

    #[test]
    fn the_time_left_that_was_reported_outlasts_a_start() {
        let mut limits = told(&[
            Info::TimeLeft(millis(2000)),
            Info::MatchTime(millis(90_000)),
        ]);
        limits.start_match();
        assert_eq!(budget(limits, 0), engine::Limits::time(millis(85)));
    }

    #[test]
    fn a_match_clock_alone_sets_the_time_unless_it_is_unlimited() {
        let time = |info| budget(told(&[info]), 0);
        assert_eq!(
            time(Info::MatchTime(millis(400_000))),
            engine::Limits::time(millis(18_990))
        );
        assert_eq!(
            time(Info::TimeLeft(UNLIMITED)),
            engine::Limits::time(millis(4740))
        );
    }

    #[test]
    fn there_is_one_thread_unless_the_manager_allows_more_and_they_fit() {
        let threads = |count| NonZeroUsize::new(count).unwrap();
        let alone = budget(Limits::default(), 0);
        assert_eq!(alone, alone.with_threads(threads(1)));
        assert_eq!(budget(told(&[Info::Threads(0)]), 0), alone);
        assert_eq!(
            budget(told(&[Info::Threads(3)]), 0),
            alone.with_threads(threads(3))
        );

        // Each takes 64 KiB on this board, and the tables keep half of what is spare.
        let tight = told(&[Info::Threads(9), Info::Memory(OVERHEAD + 5 * (64 << 10))]);
        assert_eq!(
            budget(tight, 0),
            alone.with_threads(threads(3)).with_memory(128 << 10)
        );
    }

    #[test]
    fn the_tables_get_the_memory_that_the_process_does_not_need() {
        let memory = |bytes| budget(told(&[Info::Memory(bytes)]), 0);
        let unlimited = budget(Limits::default(), 0);
        assert_eq!(memory(0), unlimited);
        assert_eq!(
            memory(32 << 20),
            unlimited.with_memory((22 << 20) - (64 << 10))
        );
    }
}
