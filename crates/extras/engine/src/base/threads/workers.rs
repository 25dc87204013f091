//! Runs one search on several threads.

use std::sync::OnceLock;
use std::thread;

use rayon_core::{Scope, ThreadPool, ThreadPoolBuilder};

use super::super::dice::Dice;
use super::super::limits::{Meter, Share, Spent};
use super::link::Link;

/// Most questions are answered within this, and sooner than another thread could wake.
const HEAD_START: Share = Share::nodes(1_000);

/// With fewer bytes than this, what a thread needs beside its table would break a limit.
const MIN_MEMORY: usize = 4 << 20;

/// The searches recurse, and so need as much as a main thread has.
const STACK: usize = 8 << 20;

/// A copy of a search for each thread. The first, the *lead*, is for the caller's thread.
#[derive(Debug)]
pub(crate) struct Workers<S> {
    lead: S,
    helpers: Vec<S>,
    pool: Pool,
}

impl<S: Send> Workers<S> {
    /// One copy for each of `meter`'s threads that `bytes` have room for. `make` is
    /// given its link to the others, and its part of those.
    pub(crate) fn new<Message>(
        meter: &Meter,
        bytes: usize,
        mut make: impl FnMut(Link<Message>, usize) -> S,
    ) -> Workers<S> {
        let count = meter.threads().min(bytes / MIN_MEMORY).max(1);
        let link = Link::for_threads(count);
        let mut helpers = Vec::new();
        for helper in 1..count {
            helpers.push(make(link.for_helper(helper), bytes / count));
        }
        Workers {
            lead: make(link, bytes / count),
            helpers,
            pool: Pool::default(),
        }
    }

    /// The lead, for work that is too small to share.
    pub(crate) fn lead(&mut self) -> &mut S {
        &mut self.lead
    }

    /// What the lead makes of `guess`. The helpers do the same on copies of the `dice`,
    /// only to fill its table.
    pub(crate) fn guess<T>(
        &mut self,
        meter: &mut Meter,
        dice: &mut Dice,
        guess: &(dyn Fn(&mut S, &mut Meter, &mut Dice) -> T + Sync),
    ) -> T {
        let helpers_dice = dice.clone();
        self.with_help(
            meter,
            |search, meter| guess(search, meter, dice),
            &|search, meter| _ = guess(search, meter, &mut helpers_dice.clone()),
        )
    }

    /// What `lead` gives. Until it has, the helpers do `help`.
    fn with_help<T>(
        &mut self,
        meter: &mut Meter,
        lead: impl FnOnce(&mut S, &mut Meter) -> T,
        help: &(dyn Fn(&mut S, &mut Meter) + Sync),
    ) -> T {
        let mut jobs: Vec<Job> = Vec::new();
        for helper in &mut self.helpers {
            jobs.push(Box::new(move |meter| help(helper, meter)));
        }
        let (mut lead, mut result) = (Some(lead), None);
        self.pool.run(meter, jobs, &mut |meter| {
            result = lead.take().map(|lead| lead(&mut self.lead, meter));
        });
        result.expect("the lead always runs")
    }

    /// The first answer that any thread finds to `question`, which is asked again of a
    /// thread that was [overtaken](Link::read).
    pub(crate) fn race<T: Send + Sync>(
        &mut self,
        meter: &mut Meter,
        question: &(dyn Fn(&mut S, &mut Meter) -> Result<T, Spent> + Sync),
    ) -> Result<T, Spent> {
        if self.helpers.is_empty() {
            return question(&mut self.lead, meter);
        }
        if let Ok(answer) = meter.lend(HEAD_START, |meter| question(&mut self.lead, meter)) {
            return Ok(answer);
        }
        let first = OnceLock::new();
        let run = |search: &mut S, meter: &mut Meter| {
            while meter.spend(1).is_ok() {
                if let Ok(answer) = question(search, meter) {
                    first.get_or_init(|| answer);
                    return meter.halt_every_thread();
                }
            }
        };
        self.with_help(meter, run, &run);
        first.into_inner().ok_or(Spent)
    }
}

type Job<'a> = Box<dyn FnOnce(&mut Meter) + Send + 'a>;

/// The helpers' threads, which start when first wanted. If the system has none to
/// give, the lead works alone.
#[derive(Debug, Default)]
struct Pool(OnceLock<Option<ThreadPool>>);

impl Pool {
    /// Runs `lead` and the `jobs` side by side, each on its part of `meter`.
    fn run(&self, meter: &mut Meter, jobs: Vec<Job>, lead: &mut dyn FnMut(&mut Meter)) {
        let count = jobs.len();
        let builder = || {
            ThreadPoolBuilder::new()
                .num_threads(count)
                .stack_size(STACK)
        };
        let pool = (count > 0).then(|| self.0.get_or_init(|| builder().build().ok()));
        let Some(Some(pool)) = pool else {
            return lead(meter);
        };
        meter.divide(count, |own, others| {
            side_by_side(
                pool,
                |scope| {
                    for (job, meter) in jobs.into_iter().zip(others) {
                        scope.spawn(move |_| job(meter));
                    }
                },
                || {
                    lead(own);
                    own.halt_every_thread();
                },
            );
        });
    }
}

/// Does `here` on this thread, and returns once `pool` has done what `there` gave it.
fn side_by_side<'a>(pool: &ThreadPool, there: impl FnOnce(&Scope<'a>) + Send, here: impl FnOnce()) {
    if rayon_core::current_thread_index().is_none() {
        return pool.in_place_scope(|scope| {
            there(scope);
            here();
        });
    }
    // The caller is in a Rayon pool of its own. If it waited for ours, it would take up
    // its pool's other work meanwhile, however long. So a plain thread waits instead.
    thread::scope(|plain| {
        _ = thread::Builder::new().spawn_scoped(plain, || pool.in_place_scope(there));
        here();
    });
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::mpsc;
    use std::time::Duration;

    use super::super::super::limits::Limits;
    use super::*;

    /// Three threads, each of which is a flag that says whether it is the lead.
    fn workers(nodes: u64) -> (Workers<bool>, Meter) {
        let threads = NonZeroUsize::new(3).unwrap();
        let meter = Meter::start(Limits::nodes(nodes).with_threads(threads));
        let workers = Workers::new(&meter, usize::MAX, |link: Link<()>, _| link.thread() == 0);
        (workers, meter)
    }

    fn spend_all(meter: &mut Meter) -> Result<&'static str, Spent> {
        loop {
            meter.spend(1)?;
        }
    }

    #[test]
    fn a_helpers_answer_ends_a_lead_that_would_never_finish() {
        let (mut workers, mut meter) = workers(u64::MAX);
        let answer = workers.race(&mut meter, &|is_lead, meter| match is_lead {
            true => spend_all(meter),
            false => Ok("a helper's"),
        });
        assert_eq!(answer, Ok("a helper's"));
        assert!(!meter.is_spent());
    }

    #[test]
    fn the_leads_answer_ends_helpers_that_would_never_finish() {
        let (mut workers, mut meter) = workers(u64::MAX);
        let answer = workers.with_help(&mut meter, |it, _| *it, &|_, meter| _ = spend_all(meter));
        assert!(answer && !meter.is_spent());
    }

    #[test]
    fn a_caller_in_a_pool_of_its_own_does_none_of_that_pools_work_meanwhile() {
        let callers = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let (done, other_work) = mpsc::channel();
        callers.install(move || {
            rayon_core::spawn(move || _ = done.send(()));
            let (mut workers, mut meter) = workers(u64::MAX);
            let helped = AtomicUsize::new(0);
            workers.with_help(&mut meter, |_, _| (), &|_, _| {
                // The lead must have to wait.
                thread::sleep(Duration::from_millis(20));
                helped.fetch_add(1, Ordering::Relaxed);
            });
            assert_eq!(helped.into_inner(), 2);
            assert_eq!(other_work.try_recv(), Err(mpsc::TryRecvError::Empty));
        });
    }

    #[test]
    fn threads_share_a_limit_on_positions() {
        let (mut workers, mut meter) = workers(31_000);
        let answer = workers.race(&mut meter, &|_, meter| spend_all(meter));
        assert_eq!(answer, Err(Spent));
        assert!(meter.nodes_left() <= 20_000, "{meter:?}");
    }
}
