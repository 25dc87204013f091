//! Ending on a signal, with no file half written and the terminal as it was found.

use std::io::{self, IsTerminal, Write};
use std::sync::MutexGuard;
use std::sync::atomic::{AtomicBool, Ordering};

use engine::Stop;

use super::mode;

/// The exit status after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Waits for work that must not be cut short, and holds up any more of it.
type Pause = fn() -> MutexGuard<'static, ()>;

static STOP: Stop = Stop::new();
static IS_SEARCHING: AtomicBool = AtomicBool::new(false);

/// From now on the first Ctrl-C only raises this stop. A second ends the program.
pub fn stop_on_interrupt() -> &'static Stop {
    IS_SEARCHING.store(true, Ordering::SeqCst);
    &STOP
}

/// From now on Ctrl-C ends the program again. Returns whether one has raised the stop.
pub fn end_on_interrupt() -> bool {
    IS_SEARCHING.store(false, Ordering::SeqCst);
    STOP.is_raised()
}

/// What Ctrl-C does, on a thread of its own.
fn interrupt(pause: Pause) {
    if IS_SEARCHING.load(Ordering::SeqCst) && !STOP.is_raised() {
        return STOP.raise();
    }
    let _paused = pause();
    mode::as_usual(|| {
        if io::stderr().is_terminal() {
            _ = writeln!(io::stderr()); // The shell's prompt starts on a fresh line.
        }
        std::process::exit(INTERRUPTED.into())
    });
}

/// One thread waits for the signals, and every other blocks them. A handler
/// would not do: the line editor swaps in its own, which drops a Ctrl-C that
/// comes while it is busy.
///
/// This must come before any other thread starts, since each inherits what is blocked.
#[cfg(unix)]
pub fn watch(pause: Pause) {
    use nix::sys::signal::{SigSet, Signal, raise};

    // If the game was started with the signal ignored, this returns.
    let give_way_to = |signal| {
        _ = SigSet::from(signal).thread_unblock();
        _ = raise(signal);
        _ = SigSet::from(signal).thread_block();
    };

    let mut signals = SigSet::from(Signal::SIGINT);
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        signals.extend(mode::FATAL);
        signals.extend([Signal::SIGTSTP, Signal::SIGCONT]);
    }
    if signals.thread_block().is_err() {
        return; // A signal still ends the program, only less tidily.
    }
    // `ctrlc` refuses to handle a SIGINT that the parent has us ignore. That is the
    // only way to ask with no `unsafe`; its handler never runs, as SIGINT is blocked.
    let ignores_interrupts = ctrlc::try_set_handler(|| {}).is_err();
    let wait = move || {
        while let Ok(signal) = signals.wait() {
            match signal {
                Signal::SIGINT if ignores_interrupts => {}
                Signal::SIGINT => interrupt(pause),
                Signal::SIGTSTP => mode::stop(),
                Signal::SIGCONT => mode::go_on(),
                fatal => {
                    let _paused = pause();
                    mode::as_usual(|| give_way_to(fatal));
                }
            }
        }
    };
    if std::thread::Builder::new().spawn(wait).is_err() {
        _ = signals.thread_unblock();
    }
}

/// Elsewhere there is only Ctrl-C.
#[cfg(not(unix))]
pub fn watch(pause: Pause) {
    // Without the handler Ctrl-C still ends the program, only less tidily.
    _ = ctrlc::set_handler(move || interrupt(pause));
}
