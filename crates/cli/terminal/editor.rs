//! Line editing, history and completion.

use std::io;

use player::{Command, Level};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Helper};

use crate::disk::skins;

pub struct Editor(rustyline::Editor<Words, DefaultHistory>);

/// Completes the commands, and the levels and skins that follow them.
struct Words;

impl Editor {
    pub fn new() -> io::Result<Editor> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            // Pasted lines then count one by one, as they do in a pipe.
            .bracketed_paste(false)
            .build();
        let mut editor = rustyline::Editor::with_config(config).map_err(io::Error::other)?;
        editor.set_helper(Some(Words));
        Ok(Editor(editor))
    }

    /// Ctrl-C comes back as an error of kind `Interrupted`.
    pub fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        match self.0.readline(prompt) {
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
            "" => Command::USAGE
                .iter()
                .map(|(usage, _)| first_word(usage))
                .collect(),
            "level" => Level::ALL.iter().map(Level::to_string).collect(),
            "skin" => skins::names()
                .into_iter()
                .chain(["next".to_owned()])
                .collect(),
            _ => Vec::new(),
        };
        words.retain(|word| word.to_lowercase().starts_with(&typed.to_lowercase()));
        Ok((cursor - typed.len(), words))
    }
}

/// With its space, if something follows it.
fn first_word(usage: &str) -> String {
    usage.split_inclusive(' ').take(1).collect()
}

impl Hinter for Words {
    type Hint = String;
}
impl Highlighter for Words {}
impl Validator for Words {}
impl Helper for Words {}
