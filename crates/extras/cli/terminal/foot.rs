//! Printing above a prompt, from any thread.
//!
//! The line editor has its own way of doing that, but it loses what is typed ahead.

use std::io::{self, Write, stdout};
use std::sync::{Mutex, MutexGuard, PoisonError};

use console::Term;
use unicode_width::UnicodeWidthStr;

/// What stands before the line that is being edited. A question has a line of its own.
pub(super) const EDITORS_PROMPT: &str = "> ";

/// What the cursor stands in, and has to be put back after anything else is printed.
static FOOT: Mutex<Foot> = Mutex::new(Foot::Nothing);

enum Foot {
    Nothing,
    /// A question, with no editor.
    Prompt(String),
    /// The line that is being edited, and the byte of it that the cursor is on.
    Edited(String, usize),
}

/// Prints whole lines from any thread, and puts any prompt back below them.
pub fn print(lines: &str) -> io::Result<()> {
    match &*foot() {
        _ if lines.is_empty() => Ok(()),
        Foot::Nothing => write(lines),
        Foot::Prompt(prompt) => write(&format!("\n{lines}{prompt}")),
        Foot::Edited(line, cursor) => {
            let (before, after) = line.split_at(*cursor);
            // The last two sequences save and restore the cursor.
            let foot = match after {
                "" => format!("{EDITORS_PROMPT}{before}"),
                _ => format!("{EDITORS_PROMPT}{before}\x1b7{after}\x1b8"),
            };
            write(&format!("{}{lines}{foot}", erasing(before)))
        }
    }
}

/// Is told by the editor of each change to its line.
pub(super) fn note_edit(line: &str, cursor: usize) {
    if let Foot::Edited(text, at) = &mut *foot() {
        (*text, *at) = (line.to_owned(), cursor);
    }
}

/// Prints `prompt`, and keeps it at the foot until that is cleared.
pub(super) fn put_prompt(prompt: &str) -> io::Result<()> {
    let mut held = foot();
    *held = Foot::Prompt(prompt.to_owned());
    write(prompt)
}

pub(super) fn begin_edit() {
    *foot() = Foot::Edited(String::new(), 0);
}

/// What was at the foot has been answered, and stays on the screen.
pub(super) fn clear() {
    *foot() = Foot::Nothing;
}

/// Takes the editor's line off the screen.
pub(super) fn erase() {
    let mut held = foot();
    if let Foot::Edited(line, cursor) = std::mem::replace(&mut *held, Foot::Nothing) {
        _ = write(&erasing(&line[..cursor]));
    }
}

/// Goes up to the editor's first row, and clears from there down.
fn erasing(before_cursor: &str) -> String {
    let (_, columns) = Term::stdout().size();
    let rows = (EDITORS_PROMPT.len() + before_cursor.width()) / usize::from(columns.max(1));
    format!("\r{}\x1b[J", "\x1b[A".repeat(rows))
}

fn foot() -> MutexGuard<'static, Foot> {
    FOOT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn write(text: &str) -> io::Result<()> {
    let mut out = stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
