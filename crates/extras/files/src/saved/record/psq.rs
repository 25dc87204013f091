//! Piskvork's `.psq`: a heading, a line for each move, and then names and codes.
//!
//! The heading's last number is 1 if the second of the two names made the first move.
//!
//! ```text
//! Piskvorky 15x15, 11:11, 0
//! 8,8,120
//! 8,6,5400
//! pbrain-one.exe
//! pbrain-other.exe
//! -1
//! 1,Renju
//! ```

use board::Size;
use square::{Mark, Place};

use super::rule::Named;
use super::score_sheet::{ScoreSheet, WrittenMove};
use super::trim_start;
use crate::saved::LineError;
use text::excerpt;

const HEADING: &str = "piskvorky";

pub(super) fn is_psq(file: &str) -> bool {
    let start = trim_start(file).get(..HEADING.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADING))
}

pub(super) fn read(file: &str) -> Result<ScoreSheet, LineError> {
    let mut lines = Lines {
        file,
        rest: &trim_start(file)[HEADING.len()..],
    };
    let offset = lines.offset();
    let heading = lines.rest_of_line();
    let size = heading.split(',').next().unwrap_or_default().trim().parse();
    let size: Size = size.map_err(|cause| LineError::at(file, offset, cause))?;
    let mut sheet = ScoreSheet::new(size, offset);

    let mut lines = lines.peekable();
    while let Some(&(offset, line)) = lines.peek() {
        let Some((x, y)) = coordinates(line) else {
            break;
        };
        let number = sheet.moves.len() + 1;
        if !(1..=size.width()).contains(&x) || !(1..=size.height()).contains(&y) {
            let (line, width, height) = (excerpt(line), size.width(), size.height());
            let cause = format!(
                "move {number}: {line} is off the board, which runs from 1,1 to {width},{height}"
            );
            return Err(LineError::at(file, offset, cause));
        }
        sheet.moves.push(WrittenMove {
            place: Some(Place::new(x - 1, y - 1)),
            mark: None,
            offset,
        });
        if number > size.area() {
            return Ok(sheet); // One of these is sure to be refused.
        }
        lines.next();
    }

    if let Some(&(offset, line)) = lines.peek() {
        let mut later = lines.clone();
        if is_broken_move(line) || later.any(|(_, line)| coordinates(line).is_some()) {
            let (number, line) = (sheet.moves.len() + 1, excerpt(line));
            let cause = format!("move {number}: \"{line}\" is not a move, like 8,8 or 8,8,120");
            return Err(LineError::at(file, offset, cause));
        }
    }
    let mut closing = lines.map(|(_, line)| line);
    let names = Vec::from_iter(closing.clone().take_while(|line| !is_code(line)).take(2));
    if let [first, second] = names[..] {
        let is_swapped = heading.split(',').nth(2).map(str::trim) == Some("1");
        let [black, white] = if is_swapped {
            [second, first]
        } else {
            [first, second]
        };
        sheet.name(Mark::FIRST, black);
        sheet.name(Mark::SECOND, white);
    }
    sheet.rule = closing.find_map(league).map_or(Named::Nothing, Named::by);
    Ok(sheet)
}

/// Whether `line` is more like a move than like a name or a code: `9;7,32`, `9,7,o` or `9,`.
fn is_broken_move(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit());
    let has_two = numbers.filter(|digits| !digits.is_empty()).count() >= 2;
    let is_wordy = line.chars().filter(|c| c.is_alphabetic()).count() >= 2;
    !is_wordy && (has_two || line.ends_with(','))
}

/// `-1`, or `1,Renju`.
fn is_code(line: &str) -> bool {
    let code = line.split(',').next().unwrap_or_default();
    number(code.trim_start_matches('-')).is_some()
}

/// The `x` and `y` of `x,y` or `x,y,milliseconds`.
fn coordinates(line: &str) -> Option<(usize, usize)> {
    let parts: Vec<&str> = line.splitn(3, ',').map(str::trim).collect();
    match parts[..] {
        [x, y] => Some((number(x)?, number(y)?)),
        [x, y, time] => {
            number(time.trim_start_matches('-'))?;
            Some((number(x)?, number(y)?))
        }
        _ => None,
    }
}

/// One too large to count is still a number, and off any board.
fn number(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}

/// The word of a line like `1,Renju`. A player may have such a word in its name too.
fn league(line: &str) -> Option<&str> {
    let (_, league) = line.split_once(',').filter(|_| is_code(line))?;
    Some(league.trim())
}

/// The lines that are not blank, each with where it starts.
#[derive(Clone)]
struct Lines<'a> {
    file: &'a str,
    rest: &'a str,
}

impl<'a> Lines<'a> {
    fn offset(&self) -> usize {
        self.file.len() - self.rest.len()
    }

    fn rest_of_line(&mut self) -> &'a str {
        let (line, rest) = self
            .rest
            .split_once(['\n', '\r'])
            .unwrap_or((self.rest, ""));
        self.rest = rest;
        line.trim_end()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<(usize, &'a str)> {
        self.rest = self.rest.trim_ascii_start();
        (!self.rest.is_empty()).then(|| (self.offset(), self.rest_of_line()))
    }
}
