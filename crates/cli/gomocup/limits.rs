//! Turns the manager's clocks and memory limit into the budget for one move.

use std::time::Duration;

use engine::Budget;

use super::command::Info;

/// The time for a move when the manager names none.
const USUAL_TURN: Duration = Duration::from_secs(5);
/// Held back from every move, with a twentieth of its time, for the pipes and
/// for an operating system that is busy with something else.
const RESERVE: Duration = Duration::from_millis(10);
/// A move takes at most one part in this many of what is left of the match.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// The memory that the process needs beside the search's tables.
const OVERHEAD: usize = 8 << 20;

/// What the manager allows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Limits {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    /// Counted down here too, for a manager that does not report it.
    left: Option<Duration>,
    memory: Option<usize>,
}

impl Limits {
    pub(super) fn note(&mut self, info: Info) {
        match info {
            Info::TurnTime(time) => self.turn = Some(time),
            Info::MatchTime(time) => {
                self.whole_match = Some(time).filter(|time| !time.is_zero());
                self.left = self.whole_match;
            }
            Info::TimeLeft(time) => self.left = Some(time),
            Info::Memory(bytes) => self.memory = Some(bytes).filter(|&bytes| bytes > 0),
            Info::Rule(_) | Info::Ignored => {}
        }
    }

    pub(super) fn start_match(&mut self) {
        self.left = self.whole_match;
    }

    pub(super) fn charge(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// The budget for a move on which `used` has been spent already.
    pub(super) fn budget(&self, used: Duration) -> Budget {
        let share = self
            .left
            .map_or(Duration::MAX, |left| left / MOVES_TO_PLAN_FOR);
        let allowed = self.turn.unwrap_or(USUAL_TURN).min(share);
        let reserve = (RESERVE + allowed / 20).min(allowed / 2);
        let memory = self.memory.unwrap_or(usize::MAX);
        Budget::time(allowed.saturating_sub(reserve + used))
            .with_memory(memory.saturating_sub(OVERHEAD))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    fn told(infos: &[Info]) -> Limits {
        let mut limits = Limits::default();
        infos.iter().for_each(|&info| limits.note(info));
        limits
    }

    #[test]
    fn a_move_leaves_a_reserve_and_counts_what_is_used() {
        let limits = told(&[Info::TurnTime(millis(100)), Info::MatchTime(millis(0))]);
        assert_eq!(limits.budget(millis(5)), Budget::time(millis(80)));
    }

    #[test]
    fn little_time_left_shortens_the_move() {
        let limits = told(&[Info::TurnTime(millis(30_000)), Info::TimeLeft(millis(2000))]);
        assert_eq!(limits.budget(millis(0)), Budget::time(millis(85)));
    }

    #[test]
    fn the_match_clock_runs_down_unreported_and_is_wound_for_the_next_match() {
        let mut limits = told(&[Info::MatchTime(millis(2000))]);
        limits.charge(millis(3000));
        assert_eq!(limits.budget(millis(0)), Budget::time(millis(0)));
        limits.start_match();
        assert_eq!(limits.budget(millis(0)), Budget::time(millis(85)));
    }

    #[test]
    fn the_tables_get_the_memory_that_the_process_does_not_need() {
        let budget = |bytes| told(&[Info::Memory(bytes)]).budget(millis(0));
        let unlimited = Limits::default().budget(millis(0));
        assert_eq!(budget(0), unlimited);
        assert_eq!(budget(32 << 20), unlimited.with_memory(24 << 20));
    }
}
