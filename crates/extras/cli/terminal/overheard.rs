//! Reading the keyboard on a thread of its own, for a game in which somebody
//! else may speak while this side waits.

use std::io::{self, stdin};
use std::sync::Arc;
use std::thread;

use text::read_line;

use super::editor::{Editor, WordsAfter};
use super::{foot, mode};

/// Somebody who takes each line as it is typed.
pub trait Overheard: Send + Sync {
    /// Is called on the keyboard's thread. `None` is the end of input.
    fn hear(&self, line: Option<&str>);

    /// Waits for the line that answers a question; `None` if there will be none.
    fn answer(&self) -> Option<String>;
}

pub struct Lines {
    listener: Arc<dyn Overheard>,
    has_editor: bool,
}

impl Lines {
    /// With `words_after`, lines are read through the editor.
    pub fn start(
        listener: Arc<dyn Overheard>,
        words_after: Option<WordsAfter>,
    ) -> io::Result<Lines> {
        let on_thread = Arc::clone(&listener);
        thread::Builder::new().spawn(move || {
            let mut editor = words_after.and_then(|words| Editor::new(words).ok());
            while let Ok(Some(line)) = next_line(editor.as_mut()) {
                on_thread.hear(Some(&line));
            }
            on_thread.hear(None);
        })?;
        let has_editor = words_after.is_some();
        Ok(Lines {
            listener,
            has_editor,
        })
    }

    pub fn has_editor(&self) -> bool {
        self.has_editor
    }

    /// Prints `prompt`, and waits for its answer.
    pub fn ask(&self, prompt: &str) -> io::Result<Option<String>> {
        if self.has_editor {
            foot::print(&format!("{prompt}\n"))?;
            return Ok(self.listener.answer());
        }
        foot::put_prompt(prompt)?;
        let line = self.listener.answer();
        foot::clear();
        Ok(line)
    }
}

impl Drop for Lines {
    /// The editor's thread cannot be stopped, so the terminal is taken from it.
    fn drop(&mut self) {
        if self.has_editor {
            mode::take_back_for_good();
            foot::erase();
        }
    }
}

fn next_line(editor: Option<&mut Editor>) -> io::Result<Option<String>> {
    let Some(editor) = editor else {
        return read_line(&mut stdin().lock());
    };
    foot::begin_edit();
    let line = editor.read_line(foot::EDITORS_PROMPT);
    foot::clear();
    line
}
