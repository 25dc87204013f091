//! Finding the labels that count, and lifting them off the picture.

use std::ops::Range;

use super::Sketch;
use super::tokens::{self, Token};
use crate::DrawingError;
use crate::axis::{Axis, distance, overlap};
use crate::error::excerpt;
use crate::label::{Anchor, Label};
use crate::line::{Glyph, Line};
use crate::numbering::{Counter, Numbering, Spot};

/// Enough for every side of the board and every corner of a square.
const MOST_LABELS: usize = 12;

/// No first label is longer than this, in columns.
const LONGEST: usize = 8;

/// One label of a set, as it was drawn.
struct Drawn {
    line: usize,
    columns: Range<usize>,
}

pub(super) fn lift(sketch: &mut Sketch) -> Result<Vec<Label>, DrawingError> {
    let all: Vec<Vec<Token>> = sketch.lines.iter().map(tokens::of).collect();
    // Fields are measured on the picture as drawn, so that no two overlap.
    let drawn_lines = sketch.lines.clone();
    let width = sketch.width();
    let mut labels = Vec::new();
    for (line, tokens) in all.iter().enumerate() {
        for token in tokens {
            let is_lifted = !sketch.lines[line].at(token.columns.start).is_alphanumeric();
            if is_lifted || token.columns.len() > LONGEST {
                continue;
            }
            let mut guesses = guesses(sketch, line, token).into_iter();
            let found = guesses.find_map(|it| Some((it, follow(it, sketch, &all, line, token)?)));
            let Some((numbering, mut set)) = found else {
                continue;
            };
            if labels.len() == MOST_LABELS {
                return Err(miscount(sketch, line, token));
            }
            labels.push(measure(
                numbering,
                &mut set,
                &drawn_lines,
                sketch.across,
                width,
            ));
            for drawn in set {
                let fill = fill(&drawn_lines[drawn.line], &drawn.columns, numbering);
                sketch.lines[drawn.line].overwrite(drawn.columns, |_| fill.clone());
            }
        }
    }
    refuse_other_counts(sketch)?;
    Ok(labels)
}

pub(super) fn miscount(sketch: &Sketch, line: usize, token: &Token) -> DrawingError {
    DrawingError::Miscount(sketch.number(line), excerpt(&token.text))
}

/// What `token` might be the first label of, from where it stands.
fn guesses(sketch: &Sketch, line: usize, token: &Token) -> Vec<Numbering> {
    let near = |axis: Axis| axis.start.saturating_sub(axis.gap())..axis.start + axis.step;
    let is_by_first_column = overlap(&token.columns, &near(sketch.across));
    let is_by_first_row = near(sketch.down).contains(&line);
    let counters = || Counter::guesses(&token.text).into_iter();

    let mut guesses = Vec::new();
    if is_by_first_column && is_by_first_row {
        guesses.extend(counters().map(Numbering::Squares));
        for columns in counters().filter(|counter| counter.is_letters()) {
            let rows = counters().filter(|counter| !counter.is_letters());
            guesses.extend(rows.map(|rows| Numbering::Names(columns, rows)));
        }
    }
    if is_by_first_column && sketch.is_outer(line) {
        guesses.extend(counters().map(Numbering::Columns));
    }
    if is_by_first_row && !overlap(&token.columns, &sketch.across.span()) {
        guesses.extend(counters().map(Numbering::Rows));
    }
    guesses
}

/// The whole set that starts with `first`, if every one of it is in its place.
fn follow(
    numbering: Numbering,
    sketch: &Sketch,
    all: &[Vec<Token>],
    first_line: usize,
    first: &Token,
) -> Option<Vec<Drawn>> {
    let (across, down) = (sketch.across, sketch.down);
    let find = |x: usize, y: usize| {
        let line = first_line + y * down.step;
        let (start, end) = (first.columns.start, first.columns.end);
        let [start, end] = [start, end].map(|column| column + x * across.step);
        let tokens = all.get(line)?;
        let token = tokens::at(tokens, start).or(tokens::at(tokens, end - 1))?;
        // It may be longer or shorter than the first, but not off to one side.
        let is_in_line =
            distance(start, token.columns.start) * distance(end, token.columns.end) <= 0;
        let is_there = sketch.lines[line].at(token.columns.start).is_alphanumeric();
        (is_in_line && is_there).then_some((line, token))
    };
    let mut spot = Spot {
        x: 0,
        y: 0,
        columns: across.count,
        rows: down.count,
    };
    if let Numbering::Squares(counter) = numbering
        && counter.is_from_one()
        && let Ok(below) = find(0, 1)?.1.text.parse::<u16>()
    {
        // Squares cut out of a wider board, like 1 2 over 4 5, still count.
        spot.columns = spot.columns.max(usize::from(below).saturating_sub(1));
    }
    let mut set = Vec::new();
    for y in 0..if numbering.goes_down() { down.count } else { 1 } {
        for x in 0..if numbering.goes_across() {
            across.count
        } else {
            1
        } {
            let (line, token) = find(x, y)?;
            if token.text != numbering.text(Spot { x, y, ..spot }) {
                return None;
            }
            let columns = token.columns.clone();
            set.push(Drawn { line, columns });
        }
    }
    Some(set)
}

/// Works out how the labels may grow, and takes what clings to them into `set`.
fn measure(
    numbering: Numbering,
    set: &mut [Drawn],
    lines: &[Line],
    across: Axis,
    width: usize,
) -> Label {
    let (before, after) = clinging(set, lines);
    for drawn in set.iter_mut() {
        drawn.columns = drawn.columns.start - before.len()..drawn.columns.end + after.len();
    }
    let columns = set[0].columns.clone();
    // How far every label of the set could spread to the left, and to the right.
    let (mut left, mut right) = (across.step, across.step);
    for drawn in set.iter() {
        let line = &lines[drawn.line];
        let fill = fill(line, &drawn.columns, numbering);
        let reach = across.step.saturating_sub(drawn.columns.len());
        let leftwards = (0..drawn.columns.start).rev().take(reach);
        let rightwards = (drawn.columns.end..width).take(reach);
        let longer = drawn.columns.len().saturating_sub(columns.len());
        left = left.min(longer + free(line, leftwards, &fill));
        right = right.min(longer + free(line, rightwards, &fill));
    }
    let anchor = anchor(numbering, set, across, (left, right));
    // A blank must stay between one label and the next.
    let spare = across.step.saturating_sub(columns.len() + 1);
    let (left, right) = match anchor {
        // What lies beside a row's label is the gap that its author wanted.
        _ if !numbering.goes_across() => (0, 0),
        Anchor::Left => (0, right.min(spare)),
        Anchor::Right => (left.min(spare), 0),
        Anchor::Centre => (left.min(spare / 2), right.min(spare - spare / 2)),
    };
    let mut field = columns.start.saturating_sub(left)..columns.end + right;
    if !numbering.goes_across() {
        // But where the drawn ones differ in length, as 9 and 10 do, there is room already.
        let all = set.iter().map(|drawn| drawn.columns.clone());
        field = all.fold(field, crate::axis::union);
    }
    Label {
        numbering,
        line: set[0].line,
        columns,
        field,
        anchor,
        before: before.to_owned(),
        after: after.to_owned(),
    }
}

/// What every label has before and after it, as in `(1)` or `1.`.
fn clinging(set: &[Drawn], lines: &[Line]) -> (&'static str, &'static str) {
    let pairs = [
        ("(", ")"),
        ("[", "]"),
        ("<", ">"),
        ("{", "}"),
        ("", ")"),
        ("", "."),
    ];
    let has = |drawn: &Drawn, (before, after): (&str, &str)| {
        let (line, end) = (&lines[drawn.line], drawn.columns.end);
        let is_opened = match before {
            "" => line.at(end + 1).is_blank(),
            _ => line.beside(drawn.columns.start, -1).text() == before,
        };
        is_opened && line.at(end).text() == after
    };
    let mut pairs = pairs.into_iter();
    let pair = pairs.find(|&pair| set.iter().all(|drawn| has(drawn, pair)));
    pair.unwrap_or(("", ""))
}

/// What a label was written over: the `_` of `|___1|`, or a blank.
fn fill(line: &Line, columns: &Range<usize>, numbering: Numbering) -> Glyph {
    let left = [-1, -2].map(|by| line.beside(columns.start, by));
    let right = [0, 1].map(|by| line.beside(columns.end, by));
    let is_paint = |glyph: &Glyph| {
        matches!(glyph, Glyph::Narrow(_)) && !glyph.is_upright() && !glyph.is_alphanumeric()
    };
    if left[0] == right[0] && is_paint(left[0]) {
        return left[0].clone();
    }
    for [next, beyond] in [right, left] {
        if numbering.goes_across() && is_paint(next) && (next == beyond || next.is_level()) {
            return next.clone();
        }
    }
    Glyph::Blank
}

/// How many of `columns` a label could spread over.
fn free(line: &Line, columns: impl Iterator<Item = usize>, fill: &Glyph) -> usize {
    let mut count: usize = 0;
    for glyph in columns.map(|column| line.at(column)) {
        match glyph {
            _ if glyph == fill => count += 1,
            // One column is kept for a bracket.
            Glyph::Slot => return count.saturating_sub(1),
            // That may be another label, which needs its share.
            _ if glyph.is_alphanumeric() => return count.saturating_sub(1) / 2,
            _ => break,
        }
    }
    count
}

fn anchor(numbering: Numbering, set: &[Drawn], across: Axis, free: (usize, usize)) -> Anchor {
    let first = &set[0].columns;
    let slot = across.first();
    if let Some(other) = set.iter().find(|drawn| drawn.columns.len() != first.len()) {
        let keeps = |one: usize, other: usize| one.abs_diff(other).is_multiple_of(across.step);
        if keeps(first.end, other.columns.end) {
            return Anchor::Right;
        } else if keeps(first.start, other.columns.start) && !overlap(first, &slot) {
            return Anchor::Left;
        }
    }
    let is_left = first.start + first.end < slot.start + slot.end;
    let is_centred = (first.start + first.end).abs_diff(slot.start + slot.end) <= 1;
    match (numbering, free) {
        (Numbering::Rows(_), _) if is_left => Anchor::Right,
        (Numbering::Rows(_), _) => Anchor::Left,
        _ if is_centred => Anchor::Centre,
        (_, (0, 1..)) => Anchor::Left,
        (_, (1.., 0)) => Anchor::Right,
        _ if is_left => Anchor::Left,
        _ => Anchor::Right,
    }
}

/// A line that counts in some other way, like `4 5 6` or `I II III`, would be
/// taken for a caption, and would be wrong on every other board.
fn refuse_other_counts(sketch: &Sketch) -> Result<(), DrawingError> {
    for (index, line) in sketch.lines.iter().enumerate() {
        let all = tokens::of(line);
        let lone = all.iter().filter(|it| !it.has_twin(&all, sketch.across));
        let lone: Vec<&Token> = lone.collect();
        let counts = lone
            .windows(2)
            .all(|pair| follows(&pair[0].text, &pair[1].text));
        if lone.len() == sketch.across.count && counts {
            return Err(miscount(sketch, index, lone[0]));
        }
    }
    Ok(())
}

/// Whether `next` comes straight after `label` in some way of counting.
fn follows(label: &str, next: &str) -> bool {
    let value = |text: &str| {
        let lists = [
            ["I", "II", "III", "IV", "V"],
            ["一", "二", "三", "四", "五"],
        ];
        let mut listed = lists.iter().flatten();
        let listed = listed.position(|it| it.eq_ignore_ascii_case(text));
        let letter = text.parse::<char>().ok().map(|letter| letter as usize);
        text.parse().ok().or(listed).or(letter)
    };
    matches!((value(label), value(next)), (Some(one), Some(other)) if one.checked_add(1) == Some(other))
}
