//! Ending on a signal, with no file half written and the terminal as it was found.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

use engine::Stop;

use crate::{INTERRUPTED, disk};

pub use system::{Prompting, watch};

static STOP: OnceLock<Stop> = OnceLock::new();

/// From now on the first Ctrl-C only raises this stop. A second ends the program.
pub fn stop_on_interrupt() -> &'static Stop {
    STOP.get_or_init(Stop::new)
}

/// What Ctrl-C does, on a thread of its own.
fn interrupt() {
    if let Some(stop) = STOP.get().filter(|stop| !stop.is_raised()) {
        return stop.raise();
    }
    let _no_writes = disk::pause_writes();
    let _no_prompts = system::leave_prompt();
    if io::stderr().is_terminal() {
        _ = writeln!(io::stderr()); // The shell's prompt starts on a fresh line.
    }
    std::process::exit(INTERRUPTED.into())
}

/// One thread waits for the signals, and every other blocks them. A handler
/// would not do: the line editor swaps in its own, which drops a Ctrl-C that
/// comes while it is busy.
#[cfg(unix)]
mod system {
    use std::io::stdin;
    use std::sync::{Mutex, MutexGuard, PoisonError};
    use std::thread;
    use std::time::Duration;

    use nix::sys::signal::{SigSet, Signal, killpg, raise};
    use nix::sys::termios::{
        _POSIX_VDISABLE, SetArg, SpecialCharacterIndices, Termios, tcgetattr, tcsetattr,
    };
    use nix::unistd::getpgrp;

    use crate::disk;
    use crate::terminal::Terminal;

    /// They would end the program with the terminal's echo still off.
    const FATAL: [Signal; 3] = [Signal::SIGHUP, Signal::SIGQUIT, Signal::SIGTERM];

    /// Ample for the editor to switch the terminal's mode, once it is about to.
    const SWITCHING_TIME: Duration = Duration::from_millis(20);

    /// The mode to go back to, while the line editor has the terminal.
    static USUAL_MODE: Mutex<Option<Termios>> = Mutex::new(None);

    /// Lasts as long as the line editor has the terminal.
    pub struct Prompting;

    impl Prompting {
        pub fn begin() -> Prompting {
            let mut usual = usual_mode();
            *usual = mode();
            if let Some(mut mode) = usual.clone() {
                // Ctrl-Z then arrives as a key, and `suspend` can tidy up first.
                mode.control_chars[SpecialCharacterIndices::VSUSP as usize] = _POSIX_VDISABLE;
                set_mode(Some(&mode));
            }
            Prompting
        }

        /// Does what Ctrl-Z does, and returns once the game is in front again.
        pub fn suspend() {
            let (editing, usual) = (mode(), usual_mode().take());
            set_mode(usual.as_ref());
            // Unblocked, so that a suspended game can be killed.
            _ = SigSet::from_iter(FATAL).thread_unblock();
            _ = killpg(getpgrp(), Signal::SIGTSTP);
            set_mode(usual.as_ref()); // After `bg`, this waits for `fg`.
            _ = SigSet::from_iter(FATAL).thread_block();

            let mut held = usual_mode();
            *held = usual;
            set_mode(editing.as_ref());
        }
    }

    impl Drop for Prompting {
        fn drop(&mut self) {
            set_mode(usual_mode().take().as_ref());
        }
    }

    /// Must come before any other thread starts, since each inherits what is blocked.
    pub fn watch() {
        let mut signals = SigSet::from(Signal::SIGINT);
        if Terminal::is_attended() {
            signals.extend(FATAL);
        }
        let wait = move || {
            while let Ok(signal) = signals.wait() {
                match signal {
                    Signal::SIGINT => super::interrupt(),
                    fatal => give_way_to(fatal),
                }
            }
        };
        // With no such thread a signal still ends the program, only less tidily.
        if signals.thread_block().is_ok() && thread::Builder::new().spawn(wait).is_err() {
            _ = signals.thread_unblock();
        }
    }

    /// Lets `signal` do what it usually does, with the terminal in its usual mode.
    fn give_way_to(signal: Signal) {
        let _no_writes = disk::pause_writes();
        let (_no_prompts, editing) = leave_prompt();
        _ = SigSet::from(signal).thread_unblock();
        _ = raise(signal);
        // Still here, so the game was started with that signal ignored.
        _ = SigSet::from(signal).thread_block();
        set_mode(editing.as_ref());
    }

    /// Puts the usual mode back. Returns a lock that keeps the next prompt from
    /// starting, and the mode that the editor had.
    pub fn leave_prompt() -> (impl Sized, Option<Termios>) {
        let held = usual_mode();
        let Some(usual) = held.as_ref() else {
            return (held, None);
        };
        if mode().is_some_and(|mode| mode.local_flags == usual.local_flags) {
            thread::sleep(SWITCHING_TIME);
        }
        let editing = mode();
        set_mode(Some(usual));
        (held, editing)
    }

    fn usual_mode() -> MutexGuard<'static, Option<Termios>> {
        USUAL_MODE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn mode() -> Option<Termios> {
        tcgetattr(stdin()).ok()
    }

    /// This fails only if the terminal has gone, and then nobody minds.
    fn set_mode(mode: Option<&Termios>) {
        if let Some(mode) = mode {
            _ = tcsetattr(stdin(), SetArg::TCSANOW, mode);
        }
    }
}

/// Elsewhere there is only Ctrl-C, which the line editor reads as a key.
#[cfg(not(unix))]
mod system {
    pub struct Prompting;

    impl Prompting {
        pub fn begin() -> Prompting {
            Prompting
        }

        pub fn suspend() {}
    }

    pub fn watch() {
        // Without the handler Ctrl-C still ends the program, only less tidily.
        _ = ctrlc::set_handler(super::interrupt);
    }

    pub fn leave_prompt() -> impl Sized {}
}
