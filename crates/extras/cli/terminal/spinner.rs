//! A sign of life on standard error during long thought.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows nothing, so quick moves do not flicker.
const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(120);

/// Spins until it is dropped, and then wipes itself off.
pub struct Spinner {
    bar: ProgressBar,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Spinner {
    /// `None` unless standard error is a terminal.
    pub fn start(message: String) -> Option<Spinner> {
        if !stderr().is_terminal() {
            return None;
        }
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}").ok()?;
        let bar = ProgressBar::hidden()
            .with_style(style.tick_chars("-\\|/ "))
            .with_message(message);
        let (stop, stopped) = mpsc::channel();
        let shown = bar.clone();
        let spin = move || {
            let goes_on = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.tick();
                while goes_on(TICK) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        };
        let thread = Some(thread::Builder::new().spawn(spin).ok()?);
        Some(Spinner { bar, stop, thread })
    }

    pub fn set_message(&self, message: String) {
        self.bar.set_message(message);
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        // Either fails only if the thread has gone, and the spinner with it.
        _ = self.stop.send(());
        _ = self.thread.take().map(JoinHandle::join);
    }
}
