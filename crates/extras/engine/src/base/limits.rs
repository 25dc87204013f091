//! How much a search may spend, and the meter that counts what it has spent.

use std::num::{NonZeroU8, NonZeroUsize};
use std::sync::Arc;
use std::time::{Duration, Instant};

use player::Budget;

use super::stop::Stop;

/// Leaves room for the rest of the process under 256 MiB.
const USUAL_MEMORY: usize = 192 << 20;

/// How much work passes between two looks at the clock.
const NODES_PER_LOOK: u64 = 64;

/// How much of the machine a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    /// The most bytes for its tables. They grow only as they fill.
    pub memory: usize,
    /// How many threads it runs on.
    pub threads: NonZeroUsize,
}

impl Default for Resources {
    /// 192 MiB, and one thread.
    fn default() -> Resources {
        Resources {
            memory: USUAL_MEMORY,
            threads: NonZeroUsize::MIN,
        }
    }
}

/// The limits on one search: a [`Budget`], and the engine's own options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    time: Option<Duration>,
    nodes: u64,
    memory: usize,
    threads: NonZeroUsize,
    stop: Option<&'static Stop>,
    has_book: bool,
    depth: Option<NonZeroU8>,
}

impl Limits {
    /// Stop once `budget` is spent, and take no more than `resources`.
    pub fn new(budget: Budget, resources: Resources) -> Limits {
        let limits = match budget {
            Budget::Time(time) => Limits::time(time),
            Budget::Nodes(nodes) => Limits::nodes(nodes),
        };
        limits
            .allowing_memory(resources.memory)
            .with_threads(resources.threads)
    }

    /// Stop after this long.
    pub fn time(time: Duration) -> Limits {
        Limits {
            time: Some(time),
            ..Limits::nodes(u64::MAX)
        }
    }

    /// Stop after this many positions. The result then depends on no clock.
    pub fn nodes(nodes: u64) -> Limits {
        Limits {
            time: None,
            nodes,
            memory: USUAL_MEMORY,
            threads: NonZeroUsize::MIN,
            stop: None,
            has_book: true,
            depth: None,
        }
    }

    /// Also keep the search's tables within this many bytes, or the usual
    /// 192 MiB if that is less.
    pub fn with_memory(self, bytes: usize) -> Limits {
        Limits {
            memory: bytes.min(USUAL_MEMORY),
            ..self
        }
    }

    /// Let the search's tables take this many bytes, even if that is more than
    /// the usual 192 MiB. They grow only as they fill.
    pub fn allowing_memory(self, bytes: usize) -> Limits {
        Limits {
            memory: bytes,
            ..self
        }
    }

    /// Search on this many threads, which share the memory and any limit on positions.
    /// Values do not depend on it, but with more than one the move may differ from run to run.
    pub fn with_threads(self, threads: NonZeroUsize) -> Limits {
        Limits { threads, ..self }
    }

    /// Also stop after `nodes` positions, if that comes first.
    pub fn with_nodes(self, nodes: u64) -> Limits {
        Limits { nodes, ..self }
    }

    /// On a board that is too wide to solve, also look no more than so many plies ahead,
    /// other than along forcing lines.
    pub fn with_depth(self, depth: Option<NonZeroU8>) -> Limits {
        Limits { depth, ..self }
    }

    /// The same, but with at least this long if its limit is a time.
    pub fn at_least(self, time: Duration) -> Limits {
        Limits {
            time: self.time.map(|limit| limit.max(time)),
            ..self
        }
    }

    /// Also do without an opening book, which would cost nothing and so let the
    /// smallest budget open perfectly.
    pub fn without_book(self) -> Limits {
        Limits {
            has_book: false,
            ..self
        }
    }

    /// Also end the search as soon as `stop` is raised, as if time had run out.
    pub fn until(self, stop: &'static Stop) -> Limits {
        Limits {
            stop: Some(stop),
            ..self
        }
    }
}

/// A part of what is left of a budget.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    fraction: f64,
    max_nodes: u64,
}

impl Share {
    pub(crate) const ALL: Share = Share::percent(100);

    pub(crate) const fn percent(percent: u8) -> Share {
        Share {
            fraction: percent as f64 / 100.0,
            max_nodes: u64::MAX,
        }
    }

    /// An equal part for each of `count` that wait.
    pub(crate) fn one_of(count: usize) -> Share {
        Share {
            fraction: 1.0 / count as f64,
            ..Share::ALL
        }
    }

    /// So many positions. Unlike a share of the time, that stops a search at the
    /// same point on every machine.
    pub(crate) const fn nodes(nodes: u64) -> Share {
        Share::ALL.at_most(nodes)
    }

    /// The same, but no more than so many positions.
    pub(crate) const fn at_most(self, max_nodes: u64) -> Share {
        Share { max_nodes, ..self }
    }
}

/// A budget that is being spent.
#[derive(Debug)]
pub(crate) struct Meter {
    deadline: Option<Instant>,
    nodes_left: u64,
    until_next_look: u64,
    memory: usize,
    threads: NonZeroUsize,
    stop: Option<&'static Stop>,
    /// For one thread of several: what ends them all.
    halt: Option<Arc<Stop>>,
    has_book: bool,
    depth: Option<NonZeroU8>,
}

/// The budget ran out, so the search has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

impl Meter {
    pub(crate) fn start(limits: Limits) -> Meter {
        Meter {
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            nodes_left: limits.nodes,
            until_next_look: 0,
            memory: limits.memory,
            threads: limits.threads,
            stop: limits.stop,
            halt: None,
            has_book: limits.has_book,
            depth: limits.depth,
        }
    }

    /// Counts the work of `nodes` ordinary positions. A step that costs more
    /// than a microsecond or two counts as several, so that the clock is read
    /// often enough. After the first error, every call fails.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        self.until_next_look = self.until_next_look.saturating_sub(nodes);
        if self.until_next_look == 0 {
            // Time running out leaves the count alone, for a lender takes back
            // what is left of it.
            if self.is_out_of_time() {
                return Err(Spent);
            }
            self.until_next_look = NODES_PER_LOOK;
        }
        if self.nodes_left == 0 {
            return Err(Spent);
        }
        Ok(())
    }

    pub(crate) fn max_depth(&self) -> Option<usize> {
        self.depth.map(|plies| plies.get().into())
    }

    /// Whether nothing is left.
    pub(crate) fn is_spent(&self) -> bool {
        self.nodes_left == 0 || self.is_out_of_time()
    }

    fn is_out_of_time(&self) -> bool {
        self.stop.is_some_and(Stop::is_raised)
            || self.halt.as_deref().is_some_and(Stop::is_raised)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// Lends `share` of what is left to `work`. What that does not use stays here.
    pub(crate) fn lend<T>(&mut self, share: Share, work: impl FnOnce(&mut Meter) -> T) -> T {
        let mut part = self.part(share);
        let lent = part.nodes_left;
        let result = work(&mut part);
        self.nodes_left -= lent - part.nodes_left;
        self.until_next_look = 0;
        result
    }

    fn part(&self, share: Share) -> Meter {
        let mut part = Meter {
            until_next_look: 0,
            halt: self.halt.clone(),
            ..*self
        };
        if share.fraction < 1.0 {
            let now = Instant::now();
            let shortened =
                |end: Instant| now + end.saturating_duration_since(now).mul_f64(share.fraction);
            part.deadline = self.deadline.map(shortened);
            part.nodes_left = (self.nodes_left as f64 * share.fraction) as u64;
        }
        part.nodes_left = part.nodes_left.min(share.max_nodes);
        part
    }

    /// Lends `work` a meter for this thread and for so many `others`. They share the
    /// positions that are left, and each has all of the time.
    pub(super) fn divide(&mut self, others: usize, work: impl FnOnce(&mut Meter, &mut [Meter])) {
        let (halt, each) = (Arc::new(Stop::new()), self.nodes_left / (1 + others as u64));
        let part = |_| Meter {
            nodes_left: each,
            until_next_look: 0,
            threads: NonZeroUsize::MIN,
            halt: Some(Arc::clone(&halt)),
            ..*self
        };
        let (mut own, mut others) = (part(0), Vec::from_iter((0..others).map(part)));
        work(&mut own, &mut others);
        others.push(own);
        self.nodes_left -= others.iter().map(|it| each - it.nodes_left).sum::<u64>();
        self.until_next_look = 0;
    }

    /// Spends this meter, and those that were [divided](Meter::divide) with it.
    pub(super) fn halt_every_thread(&mut self) {
        self.halt.iter().for_each(|halt| halt.raise());
        self.until_next_look = 0;
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.get()
    }

    /// Withholds `bytes` from later searches, for a table that outlives them.
    pub(crate) fn set_aside(&mut self, bytes: usize) {
        self.memory = self.memory.saturating_sub(bytes);
    }

    pub(crate) fn nodes_left(&self) -> u64 {
        self.nodes_left
    }

    pub(crate) fn has_book(&self) -> bool {
        self.has_book
    }

    /// The bytes that a search's tables may take.
    pub(crate) fn memory(&self) -> usize {
        self.memory
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_allowing_memory_raises_the_limit() {
        let (limits, memory) = (Limits::nodes(1), |limits| Meter::start(limits).memory());
        assert_eq!(memory(limits), 192 << 20);
        assert_eq!(memory(limits.with_memory(1 << 30)), 192 << 20);
        assert_eq!(memory(limits.with_memory(1 << 20)), 1 << 20);
        assert_eq!(memory(limits.allowing_memory(1 << 30)), 1 << 30);
        assert_eq!(memory(limits.allowing_memory(1 << 20)), 1 << 20);
    }
}
