//! Reading the keyboard on a thread of its own, for a game in which somebody
//! else may speak while this side waits.
//!
//! The line editor is not used then: it cannot print above a line that is being
//! typed without losing what is typed ahead.

use std::io::{self, Write, stdin, stdout};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use text::{printable, read_line};

/// The prompt that the cursor stands after, if it does.
static PROMPT: Mutex<Option<String>> = Mutex::new(None);

/// Somebody who sees each line before the game does.
pub trait Overheard: Send + Sync {
    /// Whether it has dealt with `line`, so that the game is not to have it.
    fn takes(&self, line: &str) -> bool;

    /// Is told whenever the game asks for a line.
    fn is_asked(&self);
}

pub struct Lines {
    listener: Arc<dyn Overheard>,
    lines: Receiver<String>,
}

impl Lines {
    pub fn start(listener: Arc<dyn Overheard>) -> io::Result<Lines> {
        // With no room in the channel, lines are dealt with in the order of their typing.
        let (sender, lines) = mpsc::sync_channel(0);
        let on_thread = Arc::clone(&listener);
        thread::Builder::new().spawn(move || {
            while let Ok(Some(line)) = read_line(&mut stdin().lock()) {
                if line.len() <= text::MAX_LINE && on_thread.takes(&line) {
                    ask_again();
                } else if sender.send(line).is_err() {
                    return;
                }
            }
        })?;
        Ok(Lines { listener, lines })
    }

    /// Prints `text`, and waits for a line; `None` at the end of input.
    pub fn ask(&self, text: &str) -> Option<String> {
        self.listener.is_asked();
        let mut held = prompt();
        print(text);
        *held = Some(text.to_owned());
        drop(held);
        let line = self.lines.recv().ok();
        *prompt() = None;
        line
    }
}

/// Says `news` on a line of its own, from any thread, and puts any prompt back below it.
pub fn interject(news: &str) {
    match &*prompt() {
        Some(prompt) => print(&format!("\n{}\n{prompt}", printable(news))),
        None => print(&format!("{}\n", printable(news))),
    }
}

fn ask_again() {
    if let Some(prompt) = &*prompt() {
        let start = if super::Terminal::is_attended() {
            ""
        } else {
            "\n"
        };
        print(&format!("{start}{prompt}"));
    }
}

fn prompt() -> MutexGuard<'static, Option<String>> {
    PROMPT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The game's own next line will find out if the output has been closed.
fn print(text: &str) {
    let mut out = stdout().lock();
    _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}
