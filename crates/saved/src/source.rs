//! The text of a saved game, made safe to parse.
//!
//! A TOML parser builds the whole document before anybody can look at it, and
//! that takes up to a thousand bytes for each `.` or `{`. So the tokens are
//! counted first, one at a time, and a file with more than any match needs is
//! refused. Comments and blank lines may be many, so they are left out instead.

use std::fmt::Display;

use board::Size;
use toml::Spanned;
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use crate::LoadError;

/// Dots, equals signs and brackets. A match of six seats has about 50.
const MOST_STRUCTURE: usize = 2_000;

/// Keys, values and commas: a move and its comma for every square, and plenty over.
const MOST_ITEMS: usize = 2 * Size::MAX_SIDE * Size::MAX_SIDE + 4_000;

/// The bytes of all the tokens. The largest match has about half as many.
const MOST_BYTES: usize = 2 << 20;

/// A file, which can say on what line a fault lies.
pub(crate) struct Source<'a> {
    file: &'a str,
    /// What the parser is given.
    kept: String,
    /// Where each token starts: in `kept`, and in `file`.
    starts: Vec<(usize, usize)>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(file: &'a str) -> Result<Source<'a>, LoadError> {
        let mut kept = String::new();
        let mut starts = Vec::new();
        let (mut structure, mut items) = (0, 0);
        for token in toml_parser::Source::new(file).lex() {
            let start = token.span().start();
            let mut text = &file[start..token.span().end()];
            let is_at_line_start = kept.is_empty() || kept.ends_with('\n');
            match token.kind() {
                TokenKind::Comment | TokenKind::Eof => continue,
                TokenKind::Whitespace | TokenKind::Newline if is_at_line_start => continue,
                TokenKind::Whitespace => text = " ",
                TokenKind::Newline => text = "\n",
                TokenKind::Dot
                | TokenKind::Equals
                | TokenKind::LeftSquareBracket
                | TokenKind::LeftCurlyBracket => structure += 1,
                _ => items += 1,
            }
            if structure > MOST_STRUCTURE
                || items > MOST_ITEMS
                || kept.len() + text.len() > MOST_BYTES
            {
                let cause = "this is not a saved game: it holds more than any match does";
                return Err(LoadError::at(file, start, cause));
            }
            starts.push((kept.len(), start));
            kept.push_str(text);
        }
        Ok(Source { file, kept, starts })
    }

    /// The document. Its spans mean something only to [`Source::fault`].
    pub(crate) fn parse(&self) -> Result<Spanned<DeTable<'_>>, LoadError> {
        DeTable::parse(&self.kept).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            if start >= self.kept.trim_end().len() {
                self.fault_at_end("the saved game breaks off here")
            } else {
                let cause = "the saved game is damaged here: look for a missing or stray quote, \
                             comma or bracket, or a key that is given twice";
                self.fault(start, cause)
            }
        })
    }

    /// Blames the line on which a span of the document starts.
    pub(crate) fn fault(&self, start: usize, cause: impl Display) -> LoadError {
        let token = self.starts.iter().rfind(|(in_kept, _)| *in_kept <= start);
        let offset = token.map_or(0, |(in_kept, in_file)| in_file + (start - in_kept));
        LoadError::at(self.file, offset, cause)
    }

    /// Blames the last line that holds anything.
    pub(crate) fn fault_at_end(&self, cause: impl Display) -> LoadError {
        LoadError::at(self.file, self.file.trim_end().len(), cause)
    }
}
