//! Finds the games of an SGF file, and the values on the main line of one.
//!
//! The main line takes the first variation at every fork, so it is everything
//! up to a game's first `)`.

use std::fmt::Display;

use super::sgf_entry::{Entry, LONGEST_SIDE, Property, unescaped};
use super::sgf_tokens::{Token, Tokens};
use super::trim_start;
use crate::saved::LineError;

/// Enough for a program that opens a variation at each move of the largest board.
const DEEPEST: usize = 3_000;

/// The most values that matter in one main line: each square set up, cleared and played.
pub(super) const MAX_VALUES: usize = 4 * LONGEST_SIDE * LONGEST_SIDE;

/// How far into a file its first game may start, after a title or a mail's headers.
const LATEST_START: usize = 4 << 10;

/// Where the first game starts, if `file` is SGF.
pub(super) fn start(file: &str) -> Option<usize> {
    let text = trim_start(file);
    let skipped = file.len() - text.len();
    if text.starts_with('(') {
        return Some(skipped);
    }
    let head = &text.as_bytes()[..text.len().min(LATEST_START)];
    let line_end = head.windows(3).position(|bytes| bytes == b"\n(;")?;
    Some(skipped + line_end + 1)
}

/// The main line of game `number`, which is empty if there is none, and how many games there are.
pub(super) fn read(
    file: &str,
    start: usize,
    number: usize,
) -> Result<(Vec<Entry<'_>>, usize), LineError> {
    let mut tokens = Tokens::new(file, start);
    let mut main_line = Vec::new();
    let (mut games, mut depth) = (0, 0);
    let mut is_on_main_line = false;
    let (mut name, mut property, mut nodes) = ("", None, 0);
    let mut previous = Token::Close;

    while let Some((offset, token)) = tokens.next()? {
        let fault = |cause: &dyn Display| Err(LineError::at(file, offset, cause));
        match (previous, token) {
            (_, Token::Open) if depth == DEEPEST => {
                return fault(&format!(
                    "the variations are nested more than {DEEPEST} deep"
                ));
            }
            (_, Token::Open) => {
                if depth == 0 {
                    games += 1;
                    is_on_main_line = games == number;
                }
                depth += 1;
            }
            _ if depth == 0 => return fault(&"the record goes on after the ) that ends its game"),
            (Token::Open, Token::Close | Token::Name(_) | Token::Value(_)) => {
                return fault(&"the record is damaged: a ; must follow each (");
            }
            (_, Token::Close) => {
                depth -= 1;
                is_on_main_line = false;
            }
            (Token::Close, _) => return fault(&"the record is damaged: a ( is missing here"),
            (_, Token::Node) => nodes += usize::from(is_on_main_line),
            (_, Token::Name(written)) => {
                name = written;
                property = is_on_main_line.then(|| Property::named(name)).flatten();
            }
            (Token::Node, Token::Value(_)) => {
                return fault(&"the record is damaged: a move is written like ;B[hh]");
            }
            (_, Token::Value(_)) if main_line.len() > MAX_VALUES => {
                return fault(&"the record holds more moves than any board does");
            }
            (_, Token::Value(value)) => {
                // The first node tells about the game, in words as short as a square: BC[jp].
                let is_about_game = nodes == 1 && name.len() <= 2;
                let matters = |property: &Property| match property {
                    Property::Unknown => !is_about_game && value.contains(char::is_alphabetic),
                    _ => true,
                };
                main_line.extend(property.filter(matters).map(|property| Entry {
                    file,
                    offset,
                    property,
                    name,
                    value: unescaped(value),
                }));
            }
        }
        if depth == 0 {
            tokens.skip_remarks();
        }
        previous = token;
    }
    if depth > 0 {
        let cause = "the record breaks off here, before its closing )";
        return Err(LineError::at(file, file.trim_end().len(), cause));
    }
    Ok((main_line, games))
}
