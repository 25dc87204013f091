//! On Windows the child is put in a job object, which the system ends when its last handle closes.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};
use std::sync::Arc;

use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, CreationFlags, JobObject};
use win32job::{ExtendedLimitInfo, Job};
use windows::Win32::System::Threading::CREATE_NO_WINDOW;

/// Kills all that is in its job when it is dropped, and when we are killed outright.
#[derive(Clone, Debug)]
pub(super) struct Watchdog(Arc<Job>);

pub(super) fn spawn(command: Command) -> io::Result<(Box<dyn ChildWrapper>, Watchdog)> {
    let mut limits = ExtendedLimitInfo::new();
    let job = Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
    let watchdog = Watchdog(Arc::new(job));
    let child = CommandWrap::from(command)
        // With a console of its own, it cannot read ours, or die of our Ctrl-C and forfeit.
        .wrap(CreationFlags(CREATE_NO_WINDOW))
        // This keeps it from running, and so from starting others, until it is watched.
        .wrap(JobObject)
        .wrap(watchdog.clone())
        .spawn()?;
    Ok((child, watchdog))
}

impl CommandWrapper for Watchdog {
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        let assigned = self.0.assign_process(child.as_raw_handle() as isize);
        Ok(assigned.inspect_err(|_| _ = child.kill())?)
    }
}
