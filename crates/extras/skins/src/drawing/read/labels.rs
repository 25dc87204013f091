//! Finding the labels that count, and lifting them off the picture.

use super::room::{Drawn, fill, measure};
use super::sketch::Sketch;
use super::tokens::{self, Token};
use crate::drawing::axis::{Axis, distance, overlap};
use crate::drawing::error::Result;
use crate::drawing::label::Label;
use crate::drawing::numbering::{Counter, Nth, Numbering};

/// Enough for every side of the board and every corner of a square.
const MAX_LABELS: usize = 12;

/// No first label is longer than this, in columns.
const LONGEST: usize = 8;

pub(super) fn lift(sketch: &mut Sketch) -> Result<Vec<Label>> {
    let all: Vec<Vec<Token>> = sketch.lines.iter().map(tokens::of).collect();
    // Room is measured on the picture as drawn, so that no two sets overlap.
    let as_drawn = sketch.clone();
    let mut labels = Vec::new();
    for (line, tokens) in all.iter().enumerate() {
        for token in tokens {
            let is_lifted = !sketch.lines[line].at(token.columns.start).is_alphanumeric();
            if is_lifted || token.columns.len() > LONGEST {
                continue;
            }
            let mut guesses = guesses(sketch, line, token).into_iter();
            let found = guesses.find_map(|it| Some((it, follow(it, sketch, &all, (line, token))?)));
            let Some((numbering, mut set)) = found else {
                continue;
            };
            if labels.len() == MAX_LABELS {
                return Err(sketch.miscount(line, &token.text));
            }
            labels.push(measure(numbering, &mut set, &as_drawn));
            for drawn in set {
                let fill = fill(&as_drawn.lines[drawn.line], &drawn.columns, numbering);
                sketch.lines[drawn.line].fill(drawn.columns, &fill);
            }
        }
    }
    refuse_other_counts(sketch)?;
    Ok(labels)
}

/// What `token` might be the first label of, from where it stands.
fn guesses(sketch: &Sketch, line: usize, token: &Token) -> Vec<Numbering> {
    let near = |axis: Axis| axis.start.saturating_sub(axis.gap())..axis.start + axis.step;
    let is_by_first_column = overlap(&token.columns, &near(sketch.across));
    let is_by_first_row = near(sketch.down).contains(&line);
    let counters = || Counter::guesses(&token.text);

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

/// A line, and a token in it.
type Found<'a> = (usize, &'a Token);

/// The whole set that starts with `first`, if every one of it is in its place.
fn follow(by: Numbering, sketch: &Sketch, all: &[Vec<Token>], first: Found) -> Option<Vec<Drawn>> {
    let (first_line, first) = first;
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
    let mut columns = across.count;
    if let Numbering::Squares(counter) = by
        && counter.is_from_one()
        && let Ok(below) = find(0, 1)?.1.text.parse::<u16>()
    {
        // Squares cut out of a wider board, like 1 2 over 4 5, still count.
        columns = columns.max(usize::from(below).saturating_sub(1));
    }
    let (in_a_row, rows) = by.counts(across.count, down.count);
    let drawn = |index| {
        let (x, y) = (index % in_a_row, index / in_a_row);
        let (line, token) = find(x, y)?;
        let is_next = token.text == by.text(Nth(x, columns), Nth(y, down.count));
        let columns = token.columns.clone();
        is_next.then_some(Drawn { line, columns })
    };
    (0..in_a_row * rows).map(drawn).collect()
}

/// A line that counts in some other way, like `4 5 6` or `I II III`, would be
/// taken for a caption, and would be wrong on every other board.
fn refuse_other_counts(sketch: &Sketch) -> Result<()> {
    for (index, line) in sketch.lines.iter().enumerate() {
        let all = tokens::of(line);
        let lone = all.iter().filter(|it| !it.has_twin(&all, sketch.across));
        let lone: Vec<&Token> = lone.collect();
        let counts = lone.is_sorted_by(|one, next| follows(&one.text, &next.text));
        // Letters at the corners of a frame, like the A and B of `A---B`, are ornaments.
        let span = sketch.across.span();
        let are_corners = matches!(&lone[..], [left, right]
            if left.columns.end <= span.start && span.end <= right.columns.start);
        if lone.len() == sketch.across.count && counts && !are_corners {
            return Err(sketch.miscount(index, &lone[0].text));
        }
    }
    Ok(())
}

/// Whether `next` comes straight after `label` in some way of counting.
fn follows(label: &str, next: &str) -> bool {
    let value = |text: &str| {
        let mut listed = "I II III IV V 一 二 三 四 五".split(' ');
        let listed = listed.position(|it| it.eq_ignore_ascii_case(text));
        let letter = text.parse::<char>().ok().map(|letter| letter as usize);
        text.parse().ok().or(listed).or(letter)
    };
    matches!((value(label), value(next)), (Some(one), Some(other)) if one.checked_add(1) == Some(other))
}
