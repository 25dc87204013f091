//! The text of a saved game, made safe to parse.
//!
//! A TOML parser builds the whole document before anybody can look at it, and
//! that takes up to a thousand bytes for each `.` or `{`. So the tokens are
//! counted first, one at a time, and a file with more than any match needs is
//! refused. Comments and blank lines may be many, so they are left out instead.

use board::Size;
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use crate::saved::LineError;
use crate::saved::field::Fault;

/// Dots, equals signs and brackets. A match of six seats has about 50.
const MAX_STRUCTURE: usize = 2_000;

/// Keys, values and commas: a move and its comma for every square, and plenty over.
const MAX_ITEMS: usize = 2 * Size::MAX_SIDE * Size::MAX_SIDE + 4_000;

/// The bytes of all the tokens. The largest match has about half as many.
const MAX_BYTES: usize = 2 << 20;

/// A file, which can say on what line a fault lies.
pub(crate) struct Source<'a> {
    file: &'a str,
    /// What the parser is given.
    kept: String,
    /// Where each token starts: in `kept`, and in `file`.
    starts: Vec<(usize, usize)>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(file: &'a str) -> Result<Source<'a>, LineError> {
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
            if structure > MAX_STRUCTURE || items > MAX_ITEMS || kept.len() + text.len() > MAX_BYTES
            {
                let cause = "this is not a saved game: it holds more than any match does";
                return Err(LineError::at(file, start, cause));
            }
            starts.push((kept.len(), start));
            kept.push_str(text);
        }
        Ok(Source { file, kept, starts })
    }

    /// The document. Its spans mean something only to [`Source::blame`].
    pub(crate) fn parse(&self) -> Result<DeTable<'_>, LineError> {
        let damaged = |error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let (start, cause) = if start >= self.kept.trim_end().len() {
                (None, "the saved game breaks off here")
            } else {
                let cause = "the saved game is damaged here: look for a missing or stray quote, \
                             comma or bracket, or a key that is given twice";
                (Some(start), cause)
            };
            let cause = cause.to_owned();
            self.blame(Fault { start, cause })
        };
        Ok(DeTable::parse(&self.kept).map_err(damaged)?.into_inner())
    }

    /// Names the line of `fault`: where its span starts, or the last that holds anything.
    pub(crate) fn blame(&self, fault: Fault) -> LineError {
        let offset = match fault.start {
            Some(start) => {
                let token = self.starts.iter().rfind(|(in_kept, _)| *in_kept <= start);
                token.map_or(0, |(in_kept, in_file)| in_file + (start - in_kept))
            }
            None => self.file.trim_end().len(),
        };
        LineError::at(self.file, offset, fault.cause)
    }
}
