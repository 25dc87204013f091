//! Putting right what would mislead, or could not be stretched, around the slots.

use std::ops::Range;

use super::glyph::{is_blank, is_level, is_mark};
use super::line::{Column, Line};
use super::sign::{self, SHORTEST_COUNT, Sign};
use crate::drawing::read::{self, Sketch};

/// They are one column wide, and so fit wherever another label stood.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Drops stray marks, and writes anew the labels that `drawing` cannot count.
pub(crate) fn around_slots(lines: Vec<Line>, was_printed: bool) -> Vec<Line> {
    let Ok(mut sketch) = read::slots::find(lines.clone(), 1) else {
        return lines;
    };
    sketch.lines = lines;
    if was_printed && read::picture(sketch.lines.clone(), 1).is_err() {
        lengthen_rules(&mut sketch);
    }
    drop_marks_above(&mut sketch);
    let (by_column, by_row) = (letter_the_columns(&sketch), letter_the_rows(&sketch));
    let mut choices = vec![letter_the_rows(&by_column), by_row, by_column, sketch];
    choices.dedup_by(|one, other| one.lines == other.lines);
    let labelled_edges = |sketch: &Sketch| {
        let drawing = read::picture(sketch.lines.clone(), 1).ok()?;
        let columns = usize::from(drawing.has_labels(|it| !it.goes_down()));
        Some(columns + usize::from(drawing.has_labels(|it| !it.goes_across())))
    };
    // A tie goes to the last, so labels that can be counted are left as they were printed.
    let best = choices.into_iter().max_by_key(labelled_edges);
    best.map_or(Vec::new(), |sketch| sketch.lines)
}

fn span(sketch: &Sketch) -> Range<Column> {
    sketch.across.start.cast_signed()..sketch.across.span().end.cast_signed()
}

/// Many programs print a rule of a fixed length, which stops short of the last square.
fn lengthen_rules(sketch: &mut Sketch) {
    let (span, rows) = (span(sketch), sketch.down.span());
    let lines = sketch.lines.iter_mut().take(rows.end + 1);
    for line in lines.skip(rows.start.saturating_sub(1)) {
        let Range { start, end } = line.inked();
        let stroke = line.glyph(start).to_owned();
        if is_level(&stroke) && line.run_end(start, |it| it == stroke) == end {
            line.write(start.min(span.start)..end.max(span.end), &stroke);
        }
    }
}

/// A disc that hangs over the board was one moment of a game, and is no title.
fn drop_marks_above(sketch: &mut Sketch) {
    let (span, count) = (span(sketch), sketch.across.count);
    // Red and yellow discs often go by their initials.
    let is_mark = |text: &str| is_mark(text) || text == "R" || text == "Y";
    for index in (0..sketch.down.start).rev() {
        let (line, below) = (&sketch.lines[index], sketch.lines[index + 1].inked());
        let marks = Sign::all(line);
        let is_marks = line.run_end(0, |it| is_blank(it) || is_mark(it)) == line.end()
            && marks.iter().all(|sign| is_mark(&sign.text));
        // The same in every column is a border, and an `o` on a narrow picture is its head.
        let is_border = marks.len() >= count && marks.iter().all(|it| it.text == marks[0].text);
        let is_narrow = below.start > span.start + 1 || below.end < span.end - 1;
        if !marks.is_empty() && is_marks && !is_border && (below.is_empty() || !is_narrow) {
            sketch.lines[index] = Line::default();
        }
    }
}

fn letter_the_columns(sketch: &Sketch) -> Sketch {
    let (mut lettered, across) = (sketch.clone(), sketch.across);
    let all = Vec::from_iter(sketch.lines.iter().map(sign::labels_along));
    let can_letter = !sign::make_a_key(&all) && across.count <= LETTERS.len();
    for (index, (line, labels)) in lettered.lines.iter_mut().zip(all).enumerate() {
        let is_labels = labels.len() == across.count && !sketch.down.span().contains(&index);
        if can_letter && is_labels && !Sign::all(line).iter().any(Sign::is_a_word) {
            labels.into_iter().for_each(|it| line.write(it.whole, " "));
            for (x, slot) in across.slots().enumerate() {
                let middle = slot.start.midpoint(slot.end - 1).cast_signed();
                line.write(middle..middle + 1, &LETTERS[x..]);
            }
        }
    }
    lettered
}

fn letter_the_rows(sketch: &Sketch) -> Sketch {
    let (mut lettered, span, rows) = (sketch.clone(), span(sketch), sketch.down.slots().flatten());
    let signs = Vec::from_iter(rows.clone().map(|it| Sign::all(&sketch.lines[it])));
    let is_left = |it: &&Sign| it.columns.end <= span.start;
    let is_right = |it: &&Sign| it.columns.start >= span.end;
    let left: Option<Vec<&Sign>> = signs.iter().map(|row| row.iter().rfind(is_left)).collect();
    let right = signs.iter().map(|row| row.iter().find(is_right)).collect();
    let can_letter = (SHORTEST_COUNT..=LETTERS.len()).contains(&signs.len());
    let sides = [left, right].into_iter().flatten();
    for labels in sides.filter(|it| can_letter && sign::count(it)) {
        let end = labels[0].columns.end;
        for (y, (label, line)) in labels.iter().zip(rows.clone()).enumerate() {
            lettered.lines[line].write(label.columns.clone(), " ");
            lettered.lines[line].write(end - 1..end, &LETTERS[y..]);
        }
    }
    lettered
}
