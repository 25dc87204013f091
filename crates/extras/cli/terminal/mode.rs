//! The terminal's mode while the line editor has it, so that whatever ends or
//! stops the program can first put the usual mode back.

pub use system::*;

#[cfg(unix)]
mod system {
    use std::io::stdin;
    use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

    use nix::sys::signal::{SigSet, Signal, killpg, raise};
    use nix::sys::termios::{
        _POSIX_VDISABLE, SetArg, SpecialCharacterIndices, Termios, tcdrain, tcgetattr, tcsetattr,
    };
    use nix::unistd::{getpgrp, tcgetpgrp};

    /// They would end the program with the terminal's echo still off.
    pub const FATAL: [Signal; 3] = [Signal::SIGHUP, Signal::SIGQUIT, Signal::SIGTERM];

    /// Who has the terminal.
    enum Holder {
        Nobody,
        /// The editor is about to change the mode, so one that is put back now would not stay.
        Switching {
            usual: Termios,
        },
        Editor {
            usual: Termios,
            editing: Termios,
        },
    }

    static HOLDER: Mutex<Holder> = Mutex::new(Holder::Nobody);
    static SWITCHED: Condvar = Condvar::new();

    /// Lasts as long as the line editor has the terminal.
    pub struct Prompting;

    impl Prompting {
        pub fn begin() -> Prompting {
            wait_until_in_front();
            if let Ok(usual) = tcgetattr(stdin()) {
                *holder() = Holder::Switching { usual };
            }
            Prompting
        }
    }

    impl Drop for Prompting {
        fn drop(&mut self) {
            let mut holder = holder();
            if let Holder::Editor { usual, .. } = &*holder {
                set(usual);
            }
            *holder = Holder::Nobody;
            SWITCHED.notify_all();
        }
    }

    pub fn editor_has_switched() {
        let mut holder = holder();
        if let Holder::Switching { usual } = &*holder
            && let Ok(mut editing) = tcgetattr(stdin())
        {
            // Ctrl-Z then arrives as a key, and the editor can draw the line again afterwards.
            editing.control_chars[SpecialCharacterIndices::VSUSP as usize] = _POSIX_VDISABLE;
            set(&editing);
            let usual = usual.clone();
            *holder = Holder::Editor { usual, editing };
            SWITCHED.notify_all();
        }
    }

    /// Does `work` in the usual mode. No prompt begins or ends meanwhile.
    pub fn as_usual(work: impl FnOnce()) {
        match &*settled_holder() {
            Holder::Editor { usual, editing } => {
                set(usual);
                work();
                set(editing);
            }
            _ => work(),
        }
    }

    /// Puts the usual mode back, and lets no prompt begin or end ever again.
    pub fn take_back_for_good() {
        let holder = settled_holder();
        if let Holder::Editor { usual, .. } = &*holder {
            set(usual);
        }
        std::mem::forget(holder);
    }

    /// Does what Ctrl-Z does, and returns once the game is in front again.
    pub fn suspend() {
        stop_by(|| killpg(getpgrp(), Signal::SIGTSTP));
    }

    /// The same for this process alone, which has been asked to stop.
    pub fn stop() {
        stop_by(|| raise(Signal::SIGTSTP));
    }

    fn stop_by(send: fn() -> nix::Result<()>) {
        // With the fatal ones unblocked, a stopped game can be killed.
        let signals = SigSet::from_iter(FATAL) | Signal::SIGTSTP;
        as_usual(|| {
            _ = signals.thread_unblock();
            _ = send();
            _ = signals.thread_block();
        });
        go_on();
    }

    /// Puts the editor's mode back after any stop, during which a shell had the terminal.
    pub fn go_on() {
        if matches!(*holder(), Holder::Editor { .. }) {
            wait_until_in_front();
        }
        if let Holder::Editor { editing, .. } = &*holder() {
            set(editing);
        }
    }

    /// After `bg`, this waits for `fg`. The game can be killed while it does.
    fn wait_until_in_front() {
        _ = SigSet::from_iter(FATAL).thread_unblock();
        _ = tcdrain(stdin());
        _ = SigSet::from_iter(FATAL).thread_block();
    }

    /// Waits until the editor is not in the middle of changing the mode.
    fn settled_holder() -> MutexGuard<'static, Holder> {
        let is_switching = |holder: &mut Holder| matches!(holder, Holder::Switching { .. });
        let holder = SWITCHED.wait_while(holder(), is_switching);
        holder.unwrap_or_else(PoisonError::into_inner)
    }

    fn holder() -> MutexGuard<'static, Holder> {
        HOLDER.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// This fails only if the terminal has gone, and then nobody minds.
    fn set(mode: &Termios) {
        // In the background the mode is the shell's, and to set it would stop us.
        if !tcgetpgrp(stdin()).is_ok_and(|front| front != getpgrp()) {
            _ = tcsetattr(stdin(), SetArg::TCSANOW, mode);
        }
    }
}

/// Elsewhere the line editor reads Ctrl-C as a key, and puts the mode back itself.
#[cfg(not(unix))]
mod system {
    pub struct Prompting;

    impl Prompting {
        pub fn begin() -> Prompting {
            Prompting
        }
    }

    pub fn editor_has_switched() {}

    pub fn as_usual(work: impl FnOnce()) {
        work();
    }

    pub fn take_back_for_good() {}

    pub fn suspend() {}
}
