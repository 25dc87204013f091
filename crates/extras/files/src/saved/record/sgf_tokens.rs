//! Cuts SGF into its brackets, nodes, property names and values.
//!
//! **Rejected:** the `sgf-parse` crate. Its errors do not say where they are,
//! and it builds every variation as a tree as deep as the game is long. Tokens
//! that come one at a time need no memory and no recursion.

use crate::saved::LineError;
use text::excerpt;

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
}

impl<'a> Tokens<'a> {
    pub(super) fn new(file: &'a str, start: usize) -> Tokens<'a> {
        Tokens { file, next: start }
    }

    /// The next token and where it starts; `None` at the end of the file.
    pub(super) fn next(&mut self) -> Result<Option<(usize, Token<'a>)>, LineError> {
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
                    return Err(LineError::at(self.file, start, cause));
                };
                (Token::Name(name), name.len())
            }
        };
        self.next = start + length;
        Ok(Some((start, token)))
    }

    /// Skips what follows a game, such as a signature, as far as another game or a move.
    pub(super) fn skip_remarks(&mut self) {
        let rest = &self.file[self.next..];
        let is_sgf = |(at, sign): &(usize, &str)| match *sign {
            "(" => rest[at + 1..]
                .trim_start()
                .strip_prefix(';')
                .is_some_and(starts_a_node),
            _ => starts_with_a_move(&rest[*at..]),
        };
        let next = rest.match_indices(['(', ';']).find(is_sgf);
        self.next += next.map_or(rest.len(), |(at, _)| at);
    }

    /// Where the `]` is that closes the `[` at `start`.
    ///
    /// The standard wants a `\` before each `]` and `\` of the text. Where one is
    /// missing, the value is read in the only way that swallows no move.
    fn end_of_value(&self, start: usize) -> Result<usize, LineError> {
        let bytes = self.file.as_bytes();
        let mut at = start + 1;
        while at < bytes.len() {
            match bytes[at..] {
                [b']', ..] if !is_closed_later(&self.file[at + 1..]) => return Ok(at),
                [b'\\', b']', ..] if starts_with_a_move(&self.file[at + 2..]) => return Ok(at + 1),
                [b'\\', ..] => at += 2,
                _ => at += 1,
            }
        }
        Err(LineError::at(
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

/// Whether `text` can follow a `;`, as the `-)` of a wink cannot.
fn starts_a_node(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || text.starts_with(['(', ')', ';']) || property_name(text).is_some()
}

/// Whether what follows a `]` is more text and another `]`, and so cannot be SGF.
fn is_closed_later(text: &str) -> bool {
    let next = text.bytes().find(|byte| b"[]();".contains(byte));
    next == Some(b']')
}

/// Whether `text` is a whole `;B[hh]`, with nothing escaped.
fn starts_with_a_move(text: &str) -> bool {
    // Looking only a little way on keeps a file of nothing but brackets quick.
    const MAX_SKIPPED: usize = 64;
    let is_skipped = |byte: &u8| byte.is_ascii_whitespace() || b"();".contains(byte);
    let node = &text[text
        .bytes()
        .take(MAX_SKIPPED)
        .take_while(is_skipped)
        .count()..];
    matches!(
        node.as_bytes(),
        [b'B' | b'W', b'[', _, b'A'..=b'Z' | b'a'..=b'z', b']', ..]
    )
}
