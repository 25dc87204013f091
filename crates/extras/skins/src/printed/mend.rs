//! Putting right what would mislead, or could not be stretched, around the slots.

use std::ops::Range;

use crate::drawing::Drawing;

use crate::printed::glyph::{is_blank, is_level, is_mark};
use crate::printed::line::{Column, Line};
use crate::printed::sign::{self, SHORTEST_COUNT, Sign};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Where a picture has its slots.
struct Slots {
    /// The lines that have them.
    lines: Vec<usize>,
    /// Those of one line.
    columns: Vec<Range<Column>>,
}

impl Slots {
    fn of(lines: &[Line]) -> Option<Slots> {
        let runs = |line: &Line| {
            let starts = line
                .extent()
                .filter(|&it| line.at(it) == "@" && line.at(it - 1) != "@");
            Vec::from_iter(starts.map(|start| start..line.run_end(start, |it| it == "@")))
        };
        let columns = lines.iter().map(runs).max_by_key(Vec::len)?;
        let with_slots = (0..lines.len()).filter(|&it| runs(&lines[it]) == columns);
        let lines = with_slots.collect();
        (columns.len() >= 2).then_some(Slots { lines, columns })
    }

    fn span(&self) -> Range<Column> {
        self.columns[0].start..self.columns[self.columns.len() - 1].end
    }

    /// The lines from the first row to the last.
    fn rows(&self) -> Range<usize> {
        self.lines[0]..self.lines[self.lines.len() - 1] + 1
    }
}

/// Drops stray marks, and writes anew the labels that `drawing` cannot count.
pub(crate) fn around_slots(mut lines: Vec<Line>) -> Vec<Line> {
    let Some(slots) = Slots::of(&lines) else {
        return lines;
    };
    drop_marks_above(&mut lines, &slots);
    let by_column = letter_the_columns(lines.clone(), &slots);
    let by_row = letter_the_rows(lines.clone(), &slots);
    if by_column == lines && by_row == lines {
        return lines;
    }
    let by_both = letter_the_rows(by_column.clone(), &slots);
    // A tie goes to the last, so labels that can be counted are left as they were printed.
    let choices = [by_both, by_row, by_column, lines].into_iter();
    choices
        .max_by_key(|it| labelled_edges(it))
        .unwrap_or_default()
}

/// How many of columns and rows `drawing` finds labels for, if it can read `lines` at all.
fn labelled_edges(lines: &[Line]) -> Option<usize> {
    let drawing: Drawing = Line::join(lines).parse().ok()?;
    Some(usize::from(drawing.labels_columns()) + usize::from(drawing.labels_rows()))
}

/// A disc that hangs over the board was one moment of a game, and is no title.
fn drop_marks_above(lines: &mut [Line], slots: &Slots) {
    let span = slots.span();
    // Red and yellow discs often go by their initials.
    let is_mark = |text: &str| is_mark(text) || text == "R" || text == "Y";
    for index in (0..slots.rows().start).rev() {
        let (line, below) = (&lines[index], lines[index + 1].extent());
        let marks = Sign::all(line);
        let is_marks = line
            .extent()
            .all(|it| is_blank(line.over(it)) || is_mark(line.over(it)))
            && marks.iter().all(|sign| is_mark(&sign.text));
        // The same in every column is a border, and an `o` on a narrow picture is its head.
        let is_border =
            marks.len() >= slots.columns.len() && marks.iter().all(|it| it.text == marks[0].text);
        let is_on_a_picture =
            !below.is_empty() && (below.start > span.start + 1 || below.end < span.end - 1);
        if !marks.is_empty() && is_marks && !is_border && !is_on_a_picture {
            lines[index] = Line::default();
        }
    }
}

/// Letters are one column wide, and so fit wherever another label stood.
fn letter(index: usize) -> Option<&'static str> {
    LETTERS.get(index..=index)
}

fn letter_the_columns(mut lines: Vec<Line>, slots: &Slots) -> Vec<Line> {
    if sign::make_a_key(&Vec::from_iter(lines.iter().map(sign::labels_along))) {
        return lines;
    }
    for (index, line) in lines.iter_mut().enumerate() {
        let labels = sign::labels_along(line);
        let is_whole = labels.len() == slots.columns.len() && labels.len() <= LETTERS.len();
        if slots.rows().contains(&index) || !is_whole || Sign::all(line).iter().any(Sign::is_a_word)
        {
            continue;
        }
        for label in labels {
            line.fill(label.whole, " ");
        }
        for (slot, letter) in slots.columns.iter().zip((0..).map_while(letter)) {
            let middle = slot.start.midpoint(slot.end - 1);
            line.fill(middle..middle + 1, letter);
        }
    }
    lines
}

fn letter_the_rows(mut lines: Vec<Line>, slots: &Slots) -> Vec<Line> {
    let span = slots.span();
    let signs: Vec<Vec<Sign>> = slots
        .lines
        .iter()
        .map(|&it| Sign::all(&lines[it]))
        .collect();
    let left = signs
        .iter()
        .map(|row| row.iter().rfind(|it| it.columns.end <= span.start));
    let right = signs
        .iter()
        .map(|row| row.iter().find(|it| it.columns.start >= span.end));
    let sides: [Option<Vec<&Sign>>; 2] = [left.collect(), right.collect()];
    for labels in sides.into_iter().flatten() {
        if !sign::count(&labels) || !(SHORTEST_COUNT..=LETTERS.len()).contains(&labels.len()) {
            continue;
        }
        let column = labels[0].columns.end - 1;
        for ((label, &line), letter) in labels.iter().zip(&slots.lines).zip((0..).map_while(letter))
        {
            lines[line].fill(label.columns.clone(), " ");
            lines[line].fill(column..column + 1, letter);
        }
    }
    lines
}

/// Many programs print a rule of a fixed length, which stops short of the last square.
pub(crate) fn short_rules(mut lines: Vec<Line>) -> Vec<Line> {
    let Some(slots) = Slots::of(&lines) else {
        return lines;
    };
    if Line::join(&lines).parse::<Drawing>().is_ok() {
        return lines;
    }
    let (span, rows) = (slots.span(), slots.rows());
    for line in lines
        .iter_mut()
        .take(rows.end + 1)
        .skip(rows.start.saturating_sub(1))
    {
        let extent = line.extent();
        let stroke = line.at(extent.start).to_owned();
        if is_level(&stroke) && line.run_end(extent.start, |it| it == stroke) == extent.end {
            line.fill(
                extent.start.min(span.start)..extent.end.max(span.end),
                &stroke,
            );
        }
    }
    lines
}
