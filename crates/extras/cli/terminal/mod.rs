//! The real console: standard input and output, on a terminal or in a pipe.

mod editor;
pub mod foot;
mod mode;
pub mod overheard;
pub mod question;
pub mod signals;
mod spinner;

use std::env;
use std::io::{self, IsTerminal, Write, stdin, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use board::Board;
use console::Term;
use display::{Renderer, Window};
use player::Console;
use skins::RendererExt;
use text::{MAX_LINE, printable, read_line};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use editor::{Editor, WordsAfter};
use overheard::{Lines, Overheard};
use spinner::Spinner;

/// A board shares the screen with a blank line at each end and a prompt.
const LINES_AROUND_A_BOARD: usize = 3;

/// Whether a screen reader is listening.
static IS_STILL: AtomicBool = AtomicBool::new(false);

/// While this is on, nothing spins and no line is drawn twice, for a screen reader would read it out each time.
pub fn keep_still(is_on: bool) {
    IS_STILL.store(is_on, Ordering::Relaxed);
}

pub fn is_still() -> bool {
    IS_STILL.load(Ordering::Relaxed)
}

/// What the prompt knows of the rest of the program.
pub struct Vocabulary {
    pub words_after: WordsAfter,
    /// Where to give a line that belongs in the shell; `None` for any other line.
    pub misplaced: fn(&str) -> Option<String>,
}

pub struct Terminal {
    vocabulary: Vocabulary,
    /// Made at the first question, so that `show` and the like never touch the keyboard.
    editor: Option<Editor>,
    spinner: Option<Spinner>,
    /// In place of the editor, while a guest may speak.
    overheard: Option<Lines>,
}

impl Terminal {
    pub fn new(vocabulary: Vocabulary) -> Terminal {
        Terminal {
            vocabulary,
            editor: None,
            spinner: None,
            overheard: None,
        }
    }

    /// The room that there is for a board. `COLUMNS` overrides the width, even in a pipe.
    pub fn window() -> Window {
        let size = Term::stdout().size_checked();
        let (lines, columns) = size.map(|(y, x)| (usize::from(y), usize::from(x))).unzip();
        let set = env::var("COLUMNS").ok();
        let set = set.and_then(|text| text.trim().parse().ok());
        Window {
            width: set.filter(|&width| width > 0).or(columns),
            height: lines.map(|lines| lines.saturating_sub(LINES_AROUND_A_BOARD)),
        }
    }

    /// From now on each line goes to `listener` as it is typed.
    pub fn overhear(&mut self, listener: Arc<dyn Overheard>) -> io::Result<()> {
        // Only on Unix can the terminal be taken back from an editor that is still open.
        let can_edit = cfg!(unix) && Terminal::can_edit();
        let words_after = can_edit.then_some(self.vocabulary.words_after);
        self.overheard = Some(Lines::start(listener, words_after)?);
        Ok(())
    }

    /// Whether a person is at both ends.
    pub fn is_attended() -> bool {
        stdin().is_terminal() && stdout().is_terminal()
    }

    fn can_edit() -> bool {
        Terminal::is_attended() && Editor::suits_the_terminal() && !is_still()
    }

    /// Prints `value` as one line of JSON.
    pub fn show_json(&mut self, value: &serde_json::Value) -> io::Result<()> {
        self.show(&format!("{value}\n"))
    }

    /// Prints a board outside of play.
    pub fn show_board(&mut self, board: &Board, renderer: &Renderer) -> io::Result<()> {
        let picture = renderer.picture(board, Terminal::window());
        self.show(&picture.map_err(io::Error::other)?.text)?;
        for remark in renderer.remarks(board, Terminal::window()) {
            self.show("\n")?;
            self.say(&remark)?;
        }
        Ok(())
    }

    /// Asks for a line that may be anything, such as a name.
    fn ask_freely(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            match self.read_line(prompt)? {
                Some(line) if line.len() > MAX_LINE => {
                    self.say("Sorry, that line is too long: the limit is 4 KiB.")?;
                }
                line => return Ok(line),
            }
        }
    }

    fn is_editor_open(&self) -> bool {
        self.overheard.as_ref().is_some_and(Lines::has_editor)
    }

    fn wrapped(&self, text: &str) -> String {
        let text = printable(text);
        let Some(width) = self.width() else {
            return text;
        };
        // An indented line is an item of a list, and its overflow stays under it.
        let indent = if text.starts_with(' ') && width > 20 {
            "    "
        } else {
            ""
        };
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        textwrap::fill(&text, options.subsequent_indent(indent))
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let wrapped = self.wrapped(prompt.trim_end());
        let (above, last) = wrapped.split_at(wrapped.rfind('\n').map_or(0, |end| end + 1));
        let is_full = self.width().is_some_and(|width| last.width() >= width);
        let prompt = format!("{last}{}", if is_full { "" } else { " " });
        self.show(above)?;
        if self.overheard.is_none() && Terminal::can_edit() {
            let editor = match &mut self.editor {
                Some(editor) => editor,
                empty => empty.insert(Editor::new(self.vocabulary.words_after)?),
            };
            return editor.read_line(&prompt);
        }

        let line = match &self.overheard {
            Some(lines) => lines.ask(&prompt)?,
            None => {
                self.show(&prompt)?;
                read_line(&mut stdin().lock())?
            }
        };
        if !stdin().is_terminal() || (line.is_none() && !self.is_editor_open()) {
            self.echo(&prompt, line.as_deref().unwrap_or_default())?;
        }
        Ok(line)
    }

    /// Nothing shows piped input but this, which makes it read like typing.
    fn echo(&mut self, prompt: &str, line: &str) -> io::Result<()> {
        let shown = if line.len() > MAX_LINE {
            "..."
        } else {
            line.trim()
        };
        let length = prompt.width() + printable(shown).width();
        if self.width().is_some_and(|width| length > width) {
            self.show("\n")?;
        }
        self.say(shown)
    }
}

impl Console for Terminal {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.show(&(self.wrapped(text) + "\n"))
    }

    fn show(&mut self, picture: &str) -> io::Result<()> {
        self.spinner = None;
        foot::print(picture)
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            let line = self.ask_freely(prompt)?;
            match line.as_deref().and_then(self.vocabulary.misplaced) {
                Some(pointer) => self.say(&format!("Sorry, {pointer}."))?,
                None => return Ok(line),
            }
        }
    }

    fn working(&mut self, what: &str) {
        match &self.spinner {
            _ if is_still() => {}
            Some(spinner) => spinner.set_message(printable(what)),
            None if self.is_editor_open() => {} // It would spin over what is being typed.
            None => self.spinner = Spinner::start(printable(what)),
        }
    }

    fn is_terminal(&self) -> bool {
        Terminal::is_attended()
    }

    fn width(&self) -> Option<usize> {
        Terminal::window().width
    }

    fn height(&self) -> Option<usize> {
        Terminal::window().height
    }
}

/// Says each of `notes` on standard error, out of the way of a script that reads the output.
pub fn note_all(notes: &[String]) {
    for note in notes {
        _ = writeln!(io::stderr(), "note: {}", printable(note));
    }
}
