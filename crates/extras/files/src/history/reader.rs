//! Going through a history, with one line in memory at a time.

use std::fmt;
use std::io::{self, BufRead, Read};

use chrono::NaiveDate;

use crate::history::round::{Fields, LastRules};
use crate::history::{PuzzleResult, line, puzzle};

/// The longest line. A full 256x256 board takes a quarter as much.
const MAX_LINE: u64 = 2 << 20;

/// What a line holds.
pub(crate) enum Entry<'a> {
    Round(Fields<'a>),
    Puzzle(NaiveDate, PuzzleResult),
    Unread(Cause),
}

/// The lines of a history that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unread {
    count: usize,
    /// The number of the first, and what is wrong with it.
    first: (usize, Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NotUtf8,
    Newer,
    Damaged,
}

/// Calls `visit` with the number and the bytes of each line that is not blank.
pub fn for_each_line(
    file: &mut dyn BufRead,
    visit: &mut dyn FnMut(usize, &[u8]),
) -> io::Result<()> {
    let (mut bytes, mut number) = (Vec::new(), 0);
    while file.take(MAX_LINE + 1).read_until(b'\n', &mut bytes)? > 0 {
        if bytes.len() as u64 > MAX_LINE {
            let cause = format!("line {} is over 2 MiB, the limit for a line", number + 1);
            return Err(io::Error::other(cause));
        }
        let mut visit = |line: &[u8]| {
            number += 1;
            if !line.trim_ascii().is_empty() {
                visit(number, line);
            }
        };
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        // Some editors end a line with CR alone. `contains` is much quicker than `split`.
        if line.contains(&b'\r') {
            line.split(|byte| *byte == b'\r').for_each(visit);
        } else {
            visit(line);
        }
        bytes.clear();
    }
    Ok(())
}

/// Calls `visit` with what each line holds, and with its bytes.
pub(crate) fn for_each_entry(
    file: &mut dyn BufRead,
    visit: &mut dyn FnMut(Entry, &[u8]),
) -> io::Result<Option<Unread>> {
    let mut unread = None;
    let mut last_rules = LastRules::default();
    for_each_line(file, &mut |number, bytes| {
        let entry = entry(bytes, &mut last_rules);
        if let Entry::Unread(cause) = entry {
            let first = (number, cause);
            unread.get_or_insert(Unread { count: 0, first }).count += 1;
        }
        visit(entry, bytes);
    })?;
    Ok(unread)
}

/// Every line of `file` but those of its rounds. One that cannot be read stays as it is.
pub fn without_rounds(file: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let mut rest = Vec::new();
    for_each_entry(file, &mut |entry, bytes| {
        if !matches!(entry, Entry::Round(_)) {
            rest.extend([bytes, b"\n"].concat());
        }
    })?;
    Ok(rest)
}

fn entry<'a>(bytes: &'a [u8], last_rules: &mut LastRules) -> Entry<'a> {
    let Ok(text) = str::from_utf8(bytes) else {
        return Entry::Unread(Cause::NotUtf8);
    };
    if let Some(fields) = Fields::of(text, last_rules) {
        return Entry::Round(fields);
    }
    match puzzle::read(text) {
        Some((date, result)) => Entry::Puzzle(date, result),
        None if line::is_newer(text) => Entry::Unread(Cause::Newer),
        None => Entry::Unread(Cause::Damaged),
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, cause) = self.first;
        let cause = match cause {
            Cause::NotUtf8 => "is not UTF-8",
            Cause::Newer => "is in the format of a later release",
            Cause::Damaged => "is cut off or damaged",
        };
        write!(f, "line {number} {cause}")?;
        match self.count - 1 {
            0 => write!(f, ", so it is not counted, and stays as it is"),
            more => write!(
                f,
                "; it and {more} more are not counted, and stay as they are"
            ),
        }
    }
}
