//! Cuts SGF into its brackets, nodes, property names and values.
//!
//! **Rejected:** the `sgf-parse` crate. Its errors do not say where they are,
//! and it builds every variation as a tree as deep as the game is long. Tokens
//! that come one at a time need no memory and no recursion.

use crate::LoadError;
use crate::error::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `(`
    Open,
    /// `)`
    Close,
    /// `;`
    Node,
    /// The `SZ` of `SZ[15]`.
    Name(&'a str),
    /// Its `15`, with any escapes left in.
    Value(&'a str),
}

pub(super) struct Tokens<'a> {
    file: &'a str,
    next: usize,
    /// Whether some of the file was not UTF-8.
    is_misread: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(file: &'a str, start: usize) -> Tokens<'a> {
        Tokens {
            file,
            next: start,
            is_misread: file.contains(char::REPLACEMENT_CHARACTER),
        }
    }

    /// The next token and where it starts; `None` at the end of the file.
    pub(super) fn next(&mut self) -> Result<Option<(usize, Token<'a>)>, LoadError> {
        let rest = self.file[self.next..].trim_start();
        let start = self.file.len() - rest.len();
        let (token, length) = match rest.as_bytes() {
            [] => return Ok(None),
            [b'(', ..] => (Token::Open, 1),
            [b')', ..] => (Token::Close, 1),
            [b';', ..] => (Token::Node, 1),
            [b'[', ..] => {
                let end = self.end_of_value(start)?;
                (Token::Value(&self.file[start + 1..end]), end + 1 - start)
            }
            _ => {
                let Some(name) = property_name(rest) else {
                    let found = excerpt(rest.lines().next().unwrap_or_default());
                    let cause = format!(
                        "the record is damaged at \"{found}\": a move is written like ;B[hh]"
                    );
                    return Err(LoadError::at(self.file, start, cause));
                };
                (Token::Name(name), name.len())
            }
        };
        self.next = start + length;
        Ok(Some((start, token)))
    }

    /// Skips words between games, such as a signature, but nothing that could be a move.
    pub(super) fn skip_remarks(&mut self) {
        let rest = &self.file[self.next..];
        self.next += rest.find(['(', ')', ';', '[']).unwrap_or(rest.len());
    }

    /// Where the `]` is that closes the `[` at `start`.
    ///
    /// In the older Chinese and Japanese encodings, the second byte of a
    /// character may be that of `]` or `\`. The file's own word on its encoding
    /// cannot be trusted, so such a byte is judged by what comes after it.
    fn end_of_value(&self, start: usize) -> Result<usize, LoadError> {
        let bytes = self.file.as_bytes();
        let may_be_half = |at: usize| self.is_misread && !bytes[at - 1].is_ascii();
        let closes_at =
            |at: usize| bytes.get(at) == Some(&b']') && goes_on_as_sgf(&self.file[at + 1..]);
        let mut at = start + 1;
        while at < bytes.len() {
            match bytes[at] {
                b']' if !may_be_half(at) || closes_at(at) => return Ok(at),
                b'\\' if may_be_half(at) && closes_at(at + 1) => return Ok(at + 1),
                b'\\' => at += 2,
                _ => at += 1,
            }
        }
        Err(LoadError::at(
            self.file,
            start,
            "the record breaks off: this [ is never closed",
        ))
    }
}

/// The letters at the start of `text`, if a value follows them.
fn property_name(text: &str) -> Option<&str> {
    let length = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, rest) = text.split_at(length);
    (length > 0 && rest.trim_start().starts_with('[')).then_some(name)
}

fn goes_on_as_sgf(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || text.starts_with(['(', ')', ';', '[']) || property_name(text).is_some()
}
