//! Ending on a signal, with no file half written and the terminal as it was found.

use std::io::{self, IsTerminal, Write};

use crate::{INTERRUPTED, disk};

pub use system::{Prompting, watch};

/// What Ctrl-C does, on a thread of its own.
fn interrupt() {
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
    use std::io::{Write, stdin, stdout};
    use std::sync::{Mutex, MutexGuard, PoisonError};
    use std::thread;
    use std::time::Duration;

    use nix::sys::signal::{SigSet, Signal, raise};
    use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};

    use crate::disk;
    use crate::terminal::Terminal;

    /// Ample for the editor to switch the terminal's mode, once it is about to.
    const SWITCHING_TIME: Duration = Duration::from_millis(20);

    static PROMPT: Mutex<Option<Prompt>> = Mutex::new(None);

    /// The line editor has the terminal, with echo off.
    pub struct Prompt {
        usual_mode: Termios,
        question: String,
        typed: String,
    }

    /// Lasts as long as the line editor has the terminal.
    pub struct Prompting;

    impl Prompting {
        pub fn begin(question: &str) -> Prompting {
            *prompt() = tcgetattr(stdin()).ok().map(|usual_mode| Prompt {
                usual_mode,
                question: question.to_owned(),
                typed: String::new(),
            });
            Prompting
        }

        /// Notes the line so far, to show it again after Ctrl-Z.
        pub fn note_typed(line: &str) {
            if let Some(prompt) = prompt().as_mut() {
                line.clone_into(&mut prompt.typed);
            }
        }
    }

    impl Drop for Prompting {
        fn drop(&mut self) {
            *prompt() = None;
        }
    }

    fn prompt() -> MutexGuard<'static, Option<Prompt>> {
        PROMPT.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Must come before any other thread starts, since each inherits what is blocked.
    pub fn watch() {
        let mut signals = SigSet::from(Signal::SIGINT);
        if Terminal::is_attended() {
            use Signal::{SIGHUP, SIGQUIT, SIGTERM, SIGTSTP};
            signals.extend([SIGHUP, SIGQUIT, SIGTERM, SIGTSTP]);
        }
        let wait = move || {
            while let Ok(signal) = signals.wait() {
                match signal {
                    Signal::SIGINT => super::interrupt(),
                    other => give_way_to(other, signals),
                }
            }
        };
        // With no such thread a signal still ends the program, only less tidily.
        if signals.thread_block().is_ok() && thread::Builder::new().spawn(wait).is_err() {
            _ = signals.thread_unblock();
        }
    }

    /// Lets `signal` do what it usually does, with the terminal in its usual mode.
    fn give_way_to(signal: Signal, blocked: SigSet) {
        let _no_writes = disk::pause_writes();
        let (prompt, editing_mode) = leave_prompt();
        // All of them, so that a suspended game can be killed.
        _ = blocked.thread_unblock();
        _ = raise(signal);

        // The game was only suspended, or was started with the signal ignored.
        if let (Some(prompt), Some(mode)) = (prompt.as_ref(), editing_mode) {
            _ = tcsetattr(stdin(), SetArg::TCSANOW, &mode);
            _ = write!(stdout(), "\r{}{}", prompt.question, prompt.typed);
            _ = stdout().flush();
        }
        _ = blocked.thread_block();
    }

    /// Puts the usual mode back. Returns a lock that keeps the next prompt from
    /// starting, and the mode that the editor had.
    pub fn leave_prompt() -> (MutexGuard<'static, Option<Prompt>>, Option<Termios>) {
        let held = prompt();
        let Some(Prompt { usual_mode, .. }) = held.as_ref() else {
            return (held, None);
        };
        if tcgetattr(stdin()).is_ok_and(|mode| mode.local_flags == usual_mode.local_flags) {
            thread::sleep(SWITCHING_TIME);
        }
        let editing_mode = tcgetattr(stdin()).ok();
        // This fails if the terminal has gone, and then nobody minds.
        _ = tcsetattr(stdin(), SetArg::TCSANOW, usual_mode);
        (held, editing_mode)
    }
}

/// Elsewhere there is only Ctrl-C, which the line editor reads as a key.
#[cfg(not(unix))]
mod system {
    pub struct Prompting;

    impl Prompting {
        pub fn begin(_question: &str) -> Prompting {
            Prompting
        }

        pub fn note_typed(_line: &str) {}
    }

    pub fn watch() {
        // Without the handler Ctrl-C still ends the program, only less tidily.
        _ = ctrlc::set_handler(super::interrupt);
    }

    pub fn leave_prompt() -> impl Sized {}
}
