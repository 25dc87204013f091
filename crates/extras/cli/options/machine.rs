//! `--memory` and `--threads`: how much of the machine a search may take.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use clap::Args;
use engine::Resources;
#[cfg(target_os = "linux")]
use nix::sys::resource::{Resource, getrlimit};
use sysinfo::System;

use super::values;
use crate::terminal;

/// Without `--threads`, no more cores than this are used.
const USUAL_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[derive(Args)]
pub struct MachineArgs {
    /// The most memory for the search's tables, like 64M or 4G
    #[arg(long = "memory", value_name = "SIZE", default_value = "192M", value_parser = values::memory, allow_hyphen_values = true)]
    pub bytes: usize,
    /// How many threads the search runs on [default: the cores, up to 4; 1 with --seed]
    #[arg(long, value_name = "N", value_parser = values::threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl MachineArgs {
    /// What a search may take. More than the machine can spare gets a warning, and less.
    pub fn resources(&self, seed: Option<u64>) -> Resources {
        let mut bytes = self.bytes;
        // The rest of the program needs some too.
        if let Some(free) = free_memory().filter(|free| bytes > free / 4 * 3) {
            bytes = free / 2;
            let [asked, free, used] = [self.bytes, free, bytes].map(|bytes| bytes >> 20);
            terminal::note_all(&[format!(
                "--memory {asked}M is more than can be spared of the {free}M that are free, so {used}M is used"
            )]);
        }
        Resources {
            memory: bytes,
            threads: self.threads(seed),
        }
    }

    /// Only one thread repeats its moves, so a `seed` gets no more unless it asks.
    pub fn threads(&self, seed: Option<u64>) -> NonZeroUsize {
        match (self.threads, seed) {
            (Some(asked), _) => asked,
            (None, Some(_)) => NonZeroUsize::MIN,
            (None, None) => {
                available_parallelism().map_or(NonZeroUsize::MIN, |cores| cores.min(USUAL_THREADS))
            }
        }
    }
}

/// The least of what the machine has free, and what a container or `ulimit` allows.
fn free_memory() -> Option<usize> {
    let mut system = System::new();
    system.refresh_memory();
    let mut limits = vec![system.available_memory()];
    limits.extend(system.cgroup_limits().map(|group| group.total_memory));
    #[cfg(target_os = "linux")]
    for kind in [Resource::RLIMIT_AS, Resource::RLIMIT_DATA] {
        limits.extend(getrlimit(kind).map(|(soft, _)| soft));
    }
    // Zero is what a system that cannot tell gives.
    let least = limits.into_iter().filter(|&bytes| bytes > 0).min()?;
    least.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gets_one_thread_unless_more_are_asked_for() {
        let threads = |asked, seed| {
            let threads = NonZeroUsize::new(asked);
            MachineArgs { bytes: 0, threads }.threads(seed).get()
        };
        assert_eq!([threads(0, Some(1)), threads(7, Some(1))], [1, 7]);
        let cores = available_parallelism().unwrap().get();
        assert_eq!([threads(0, None), threads(7, None)], [cores.min(4), 7]);
    }
}
