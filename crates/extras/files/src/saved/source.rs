//! The text of a saved game, made safe to parse.
//!
//! A TOML parser builds the whole document before anybody can look at it, and
//! that takes up to a thousand bytes for each `.` or `{`. So the tokens are
//! counted first, one at a time, and a file with more than any match needs is
//! refused. Comments and blank lines may be many, so they are set aside instead.

use text::{left_by_a_paste, line_at};
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use crate::saved::LineError;
use crate::saved::comments::{Comment, Side};
use crate::saved::field::Fault;
use crate::saved::format::{MAX_MOVES, MAX_ROUNDS};

/// Dots, equals signs and brackets. A round has up to 7, and the rest of a match about 50.
const MAX_STRUCTURE: usize = 7 * MAX_ROUNDS + 2_000;

/// Keys, values and commas: two for each move, and plenty for each round.
const MAX_ITEMS: usize = 2 * MAX_MOVES + 16 * MAX_ROUNDS;

/// The bytes of all the tokens. The longest match has about three quarters as many.
const MAX_BYTES: usize = 4 << 20;

/// A file, which can say on what line a fault lies.
pub(crate) struct Source<'a> {
    file: &'a str,
    /// What the parser is given.
    kept: String,
    /// Where each token starts: in `kept`, and in `file`.
    starts: Vec<(usize, usize)>,
    /// The comments, with their places in `kept`.
    pub comments: Vec<Comment>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(file: &'a str) -> Result<Source<'a>, LineError> {
        let mut kept = String::new();
        let mut starts = Vec::new();
        let mut comments: Vec<Comment> = Vec::new();
        let (mut structure, mut items) = (0, 0);
        for token in toml_parser::Source::new(file).lex() {
            let start = token.span().start();
            let mut text = &file[start..token.span().end()];
            let is_at_line_start = kept.is_empty() || kept.ends_with('\n');
            match token.kind() {
                TokenKind::Eof => continue,
                TokenKind::Comment => {
                    let side = if is_at_line_start {
                        Side::Above
                    } else {
                        Side::Beside
                    };
                    let (start, text) = (kept.len(), text.trim_end());
                    match comments.last_mut() {
                        Some(last) if last.start == start => last.text.extend(["\n", text]),
                        _ => comments.push(Comment {
                            start,
                            side,
                            text: text.to_owned(),
                        }),
                    }
                    continue;
                }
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
        Ok(Source {
            file,
            kept,
            starts,
            comments,
        })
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
                let line = line_at(self.file, self.offset_in_file(start));
                (
                    Some(start),
                    left_by_a_paste(self.file, line).unwrap_or(cause),
                )
            };
            let cause = cause.to_owned();
            self.blame(Fault { start, cause })
        };
        Ok(DeTable::parse(&self.kept).map_err(damaged)?.into_inner())
    }

    /// Names the line of `fault`: where its span starts, or the last that holds anything.
    pub(crate) fn blame(&self, fault: Fault) -> LineError {
        let offset = match fault.start {
            Some(start) => self.offset_in_file(start),
            None => self.file.trim_end().len(),
        };
        LineError::at(self.file, offset, fault.cause)
    }

    fn offset_in_file(&self, start: usize) -> usize {
        let token = self.starts.iter().rfind(|(in_kept, _)| *in_kept <= start);
        token.map_or(0, |(in_kept, in_file)| in_file + (start - in_kept))
    }
}
