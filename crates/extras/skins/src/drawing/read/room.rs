//! What a set of labels is written over, and how much room it has to grow.

use super::sketch::Sketch;

use crate::drawing::anchor::Anchor;
use crate::drawing::axis::{Axis, Span, overlap, union};
use crate::drawing::glyph::Glyph;
use crate::drawing::label::Label;
use crate::drawing::line::Line;
use crate::drawing::numbering::Numbering;

/// One label of a set, as it was drawn.
pub(super) struct Drawn {
    pub(super) line: usize,
    pub(super) columns: Span,
}

/// Works out how the labels may grow, and takes what clings to them into `set`.
pub(super) fn measure(numbering: Numbering, set: &mut [Drawn], sketch: &Sketch) -> Label {
    let (lines, across, width) = (&sketch.lines, sketch.across, sketch.width());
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
    let mut room = columns.start.saturating_sub(left)..columns.end + right;
    if !numbering.goes_across() {
        // But where the drawn ones differ in length, as 9 and 10 do, there is room already.
        let all = set.iter().map(|drawn| drawn.columns.clone());
        room = all.fold(room, union);
    }
    Label {
        numbering,
        line: set[0].line,
        columns,
        room,
        anchor,
        brackets: (before, after),
    }
}

/// What every label has before and after it, as in `(1)` or `1.`.
fn clinging(set: &[Drawn], lines: &[Line]) -> (&'static str, &'static str) {
    let pairs = ["(", "[", "<", "{", "", ""].into_iter();
    let mut pairs = pairs.zip([")", "]", ">", "}", ")", "."]);
    let has = |drawn: &Drawn, (before, after): (&str, &str)| {
        let (line, end) = (&lines[drawn.line], drawn.columns.end);
        let is_opened = match before {
            "" => line.at(end + 1).is_blank(),
            _ => line.beside(drawn.columns.start, -1).text() == before,
        };
        is_opened && line.at(end).text() == after
    };
    let pair = pairs.find(|&pair| set.iter().all(|drawn| has(drawn, pair)));
    pair.unwrap_or(("", ""))
}

/// What a label was written over: the `_` of `|___1|`, or a blank.
pub(super) fn fill(line: &Line, columns: &Span, numbering: Numbering) -> Glyph {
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
