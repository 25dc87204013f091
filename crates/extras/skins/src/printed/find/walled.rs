//! Rows whose squares have walls between them: `| X |   | O |`, `[X][ ][O]`.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::columns::{Columns, Square};
use crate::printed::glyph::{closing, is_alphanumeric, is_bar, is_blank, is_bracket, is_level};
use crate::printed::line::{Column, Line};
use crate::printed::sign::Sign;

/// These make walls too, though they may as well be marks or empty squares.
const DOUBTFUL_WALLS: [&str; 10] = [":", "!", "#", "*", "+", "I", "'", "\"", "█", "░"];

/// A square this wide has corners.
const ROOMY: usize = 5;

pub(super) fn is_doubtful(wall: &str) -> bool {
    !wall.graphemes(true).any(|it| is_bar(it) || is_bracket(it))
}

/// Where the squares of `line` may be, if it is a row with bars or brackets for walls.
pub(super) fn guesses(line: &Line) -> BTreeSet<Columns> {
    let mut bracketed = rooms(line, is_bracket);
    bracketed.retain(|room| closing(line.glyph(room.start - 1)) == Some(line.glyph(room.end)));
    let kinds = [rooms(line, is_bar), bracketed];
    kinds.iter().flat_map(|it| among(line, it)).collect()
}

/// The same, if it has walls of any other kind.
pub(super) fn doubtful_guesses(line: &Line) -> BTreeSet<Columns> {
    let kinds = DOUBTFUL_WALLS.map(|wall| rooms(line, |glyph| glyph == wall));
    kinds.iter().flat_map(|it| among(line, it)).collect()
}

/// The lines that the two tallest walls of a doubtful kind both run through.
pub(super) fn tallest_doubtful_wall(lines: &[Line]) -> Option<Range<usize>> {
    let (indexes, mut walls) = (Vec::from_iter(0..lines.len()), Vec::new());
    for column in 0..lines.iter().map(Line::end).max()? {
        let runs = indexes.chunk_by(|&a, &b| lines[a].glyph(column) == lines[b].glyph(column));
        let runs = runs.filter(|run| DOUBTFUL_WALLS.contains(&lines[run[0]].glyph(column)));
        walls.extend(runs.map(|run| run[0]..run[0] + run.len()));
    }
    walls.sort_by_key(Range::len);
    let (one, other) = (walls.pop()?, walls.pop()?);
    Some(one.start.max(other.start)..one.end.min(other.end)).filter(|it| !it.is_empty())
}

fn among(line: &Line, rooms: &[Range<Column>]) -> Vec<Columns> {
    let mut found = chains(line, rooms);
    // Where each square has a box of its own, every other room is a gap.
    if let [first, gap, ..] = rooms {
        let boxes: Vec<_> = rooms.iter().step_by(2).cloned().collect();
        let is_inked = |room: &Range<Column>| !line.trim(room.clone(), is_blank).is_empty();
        let is_gap = match line.text(gap.clone()).trim() {
            "" => first.len() > gap.len() || boxes.iter().all(is_inked),
            text => text == ",",
        };
        if is_gap {
            found.extend(chains(line, &boxes));
        }
    }
    // The squares at the ends may have no outer wall, and the rooms there may hold labels.
    let mut guesses = Vec::new();
    for chain in found {
        for left in -1..=1 {
            guesses.extend((-1..=1).map(|more| chain.resized(left, more)));
        }
    }
    guesses.retain(|columns| columns.count >= 2 && read(columns, line).is_some());
    guesses
}

/// The stretches of `line` that have a wall at each end.
fn rooms(line: &Line, is_wall: impl Fn(&str) -> bool) -> Vec<Range<Column>> {
    let mut rooms = Vec::new();
    let mut end = line.run_end(0, |glyph| !is_wall(glyph));
    loop {
        let start = line.run_end(end, &is_wall);
        end = line.run_end(start, |glyph| !is_wall(glyph));
        if end == line.end() {
            return rooms;
        }
        rooms.push(start..end);
    }
}

/// The runs of `rooms` that are of one width.
fn chains(line: &Line, rooms: &[Range<Column>]) -> Vec<Columns> {
    let chain = |rooms: &[Range<Column>]| {
        let Range { start, end } = rooms[0];
        let next = match rooms.get(1) {
            Some(second) => second.start,
            None => line.run_end(end, |glyph| glyph == line.glyph(end)),
        };
        Columns {
            start,
            step: next - start,
            count: rooms.len(),
            wall: Some(line.text(end..next)),
            width: end - start,
        }
    };
    let runs = rooms.chunk_by(|one, next| one.len() == next.len());
    runs.map(chain).collect()
}

/// The squares of `line`, if it has the wall between each two.
pub(super) fn read(columns: &Columns, line: &Line) -> Option<Vec<Square>> {
    let wall = columns.wall.as_deref()?;
    let between = |x| columns.area(x - 1).end..columns.area(x).start;
    if columns.all().skip(1).any(|x| line.text(between(x)) != wall) {
        return None;
    }
    let inside = line.text(columns.area(0).end..columns.span().end.min(line.inked().end));
    let has_floor = inside.contains('_') && !inside.replace(wall, "").contains(' ');
    let square = |x| read_square(line, within_frame(columns, x, line), has_floor);
    columns.all().map(square).collect()
}

/// The area of square `x`, less what a frame takes of the first and the last.
fn within_frame(columns: &Columns, x: isize, line: &Line) -> Range<Column> {
    let mut area = columns.area(x);
    let mut bars = area.clone().filter(|&column| is_bar(line.over(column)));
    if x == 0 {
        area.start = bars.next_back().map_or(area.start, |bar| bar + 1);
    } else if x + 1 == columns.all().end {
        area.end = bars.next().unwrap_or(area.end);
    }
    area
}

fn read_square(line: &Line, area: Range<Column>, has_floor: bool) -> Option<Square> {
    let is_spare = |glyph: &str| is_blank(glyph) || (has_floor && glyph == "_");
    let mut inked = match line.trim(area.clone(), is_spare) {
        none if none.is_empty() && has_floor => return Some(Square::Floor),
        none if none.is_empty() => return Some(Square::Blank),
        inked => inked,
    };
    let is_at_a_side = inked.start == area.start || inked.end == area.end;
    if inked.len() > 2 && closing(line.glyph(inked.start)) == Some(line.glyph(inked.end - 1)) {
        inked = inked.start + 1..inked.end - 1;
    }
    let mut sign = Sign::new(line, inked);
    // Brackets outside the square are its walls.
    if sign.whole.start < area.start {
        (sign.whole, sign.is_bracketed) = (sign.columns.clone(), false);
    }
    if sign.is_number() && is_at_a_side && area.len() >= ROOMY {
        return Some(Square::CornerNumber);
    }
    let glyphs: Vec<&str> = sign.text.graphemes(true).collect();
    let is_sign = match glyphs[..] {
        [only] if !is_level(only) => !is_bar(only),
        _ if sign.is_a_name() => glyphs.len() <= 4 && !sign.is_a_word(),
        // A stroke from wall to wall is a rule, if there was room to stop short.
        [first, ..] if is_level(first) => {
            let is_short = glyphs.len() == 1 || (glyphs.len() <= 3 && !is_at_a_side);
            is_short && glyphs.iter().all(|it| *it == first)
        }
        [first, second] => first == second || !(is_alphanumeric(first) || is_alphanumeric(second)),
        _ => false,
    };
    is_sign.then_some(Square::Sign(sign))
}
