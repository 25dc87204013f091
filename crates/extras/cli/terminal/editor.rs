//! Line editing, history and completion.

use std::borrow::Cow;
use std::cell::Cell;
use std::{env, io};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, ColorMode, CompletionType, ConditionalEventHandler, Config, Context, Event, EventContext,
    EventHandler, Helper, KeyCode, KeyEvent, Modifiers, RepeatCount,
};
use text::printable;

use super::foot;
use super::mode::{self, Prompting};

/// How long the rest of a key such as an arrow may lag behind its Esc.
const ESCAPE_WAIT_MS: u16 = 100;

pub struct Editor(rustyline::Editor<Words, DefaultHistory>);

/// What Tab offers after a command, such as the levels after `level`.
pub type WordsAfter = fn(&str) -> Vec<String>;

/// Completes the commands and what follows them, and watches the editor at work.
struct Words {
    after: WordsAfter,
    /// Whether the editor has swallowed digits of this line, as it does after Esc.
    has_lost_digits: Cell<bool>,
}

/// The keys that do not do what the editor would have them do.
struct Keys;

impl Editor {
    /// The editor does not edit on these, and leaves the line to the terminal.
    pub fn suits_the_terminal() -> bool {
        let name = env::var("TERM").unwrap_or_default().to_lowercase();
        !["dumb", "cons25", "emacs"].contains(&name.as_str())
    }

    pub fn new(after: WordsAfter) -> io::Result<Editor> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            // Pasted lines then count one by one, as they do in a pipe.
            .bracketed_paste(false)
            .keyseq_timeout(Some(ESCAPE_WAIT_MS))
            // Ctrl-C is then a signal, and does not queue behind a long paste.
            .enable_signals(cfg!(unix))
            // Nothing is coloured, but only so is `highlight_prompt` always called.
            .color_mode(ColorMode::Forced)
            .build();
        let mut editor = rustyline::Editor::with_config(config).map_err(io::Error::other)?;
        editor.set_helper(Some(Words {
            after,
            has_lost_digits: Cell::new(false),
        }));
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(Keys)));
        Ok(Editor(editor))
    }

    /// Ctrl-C comes back as an error of kind `Interrupted`.
    pub fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let _prompting = Prompting::begin();
        let line = self.0.readline(prompt);
        let has_lost_digits = self
            .0
            .helper()
            .is_some_and(|words| words.has_lost_digits.take());
        match line {
            // What is left might name a square that was not meant.
            Ok(line) if has_lost_digits => Ok(Some(format!("\u{1b}{line}"))),
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(io::ErrorKind::Interrupted.into()),
            // Bytes that are not UTF-8 are one more thing that is not understood.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.to_string()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (before, typed) = line[..cursor]
            .rsplit_once(' ')
            .unwrap_or(("", &line[..cursor]));
        let mut words: Vec<String> = match before.trim().to_lowercase().as_str() {
            "" => commands::usage::all()
                .map(|usage| first_word(usage.form))
                .collect(),
            command => (self.after)(command),
        };
        words.retain(|word| word.to_lowercase().starts_with(&typed.to_lowercase()));
        // A skin is named after its file, which may be called anything.
        words.retain(|word| printable(word) == *word);
        Ok((cursor - typed.len(), words))
    }
}

/// With its space, if something follows it.
fn first_word(usage: &str) -> String {
    usage.split_inclusive(' ').take(1).collect()
}

impl Hinter for Words {
    type Hint = String;

    /// There are no hints, but this is the only call that comes with every edit.
    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<String> {
        foot::note_edit(line, cursor);
        None
    }
}

impl Highlighter for Words {
    /// Esc and a digit begin a repeat count. That cannot be unbound, and the
    /// editor's own prompt for it is the only sign. Drawing a prompt is also the
    /// only sign that the editor has switched the terminal's mode.
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(
        &'s self,
        prompt: &'p str,
        is_ours: bool,
    ) -> Cow<'b, str> {
        mode::editor_has_switched();
        if !is_ours && prompt.starts_with("(arg") {
            self.has_lost_digits.set(true);
        }
        Cow::Borrowed(prompt)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        match *event.get(0)? {
            // A terminal sends Alt-b as Esc and then `b`. Taken for a shortcut, that
            // would turn a stray Esc and `b2` into `2`, which is another square.
            KeyEvent(KeyCode::Char(typed), Modifiers::ALT) => Some(Cmd::SelfInsert(1, typed)),
            KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL) => {
                mode::suspend();
                Some(Cmd::Repaint)
            }
            _ => None,
        }
    }
}

impl Validator for Words {}
impl Helper for Words {}
