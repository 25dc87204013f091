//! The background and the labels of a drawing, on a board of another size.
//!
//! Stretching has two steps. Squares are added or taken away, which moves the
//! right edge by a *shift*. Then columns are put in at *seams*, wherever a slot
//! or a label needs more room than was drawn.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::plan::Plan;
use super::seam::{Seam, mended, widen};
use crate::drawing::anchor::Anchor;
use crate::drawing::axis::{Axis, Span, distance};
use crate::drawing::definition::Drawing;
use crate::drawing::glyph::Glyph;
use crate::drawing::label::Label;
use crate::drawing::line::Line;
use crate::drawing::numbering::Nth;

#[derive(Debug)]
pub(super) struct Stretch<'a> {
    pub(super) drawing: &'a Drawing,
    pub(super) plan: Plan,
    labels: Vec<Label>,
    /// How much wider each slot is than it was drawn.
    pub(super) growth: usize,
    /// From left to right.
    seams: Vec<Seam>,
}

impl<'a> Stretch<'a> {
    pub(super) fn new(drawing: &'a Drawing, plan: Plan) -> Stretch<'a> {
        let (across, squares) = (drawing.across, plan.columns.len());
        let labels = drawing.labels.iter().cloned();
        let mut stretch = Stretch {
            drawing,
            labels: labels.filter_map(|it| plan.relabelled(it)).collect(),
            growth: plan.slot_width.saturating_sub(across.size),
            seams: Vec::new(),
            plan,
        };
        // A pattern of wide characters can only grow by whole characters.
        let is_wide = |glyph: &Glyph| *glyph == Glyph::Covered;
        let mut lines = drawing.lines.iter();
        let has_wide = lines.any(|line| line.within(across.span()).iter().any(is_wide));
        let is_by_twos = has_wide && !drawing.is_two_by_two();
        let unit = if is_by_twos { 2 } else { 1 };

        let mut wanted = BTreeMap::from([(across.start, (stretch.growth, true))]);
        for label in &stretch.labels {
            let longest = label.longest(stretch.plan.all_columns, stretch.plan.rows);
            let column = match label.room.contains(&across.start) {
                true => across.start,
                false => stretch.moved(label.columns.start, label),
            };
            let is_in_a_square = label.numbering.goes_across();
            let (extra, _) = wanted.entry(column).or_insert((0, is_in_a_square));
            *extra = longest.saturating_sub(label.room.len()).max(*extra);
        }
        stretch.growth = wanted[&across.start].0.next_multiple_of(unit);
        for (first, (extra, is_in_a_square)) in wanted {
            let count = if is_in_a_square { squares } else { 1 };
            stretch.seams.extend((0..count).map(|x| Seam {
                column: first + x * across.step,
                extra: extra.next_multiple_of(unit),
                earlier: 0,
                is_in_a_square,
            }));
        }
        stretch.seams.retain(|seam| seam.extra > 0);
        stretch.seams.sort_by_key(|seam| seam.column);
        let mut earlier = 0;
        for seam in &mut stretch.seams {
            seam.earlier = earlier;
            earlier += seam.extra;
        }
        stretch
    }

    fn shift(&self) -> isize {
        self.drawing.across.shift(self.plan.columns.len())
    }

    /// Where `column` of `label` is once squares have been added or taken away.
    fn moved(&self, column: usize, label: &Label) -> usize {
        let is_at_the_right =
            !label.numbering.goes_across() && label.columns.start > self.drawing.across.start;
        column.saturating_add_signed(if is_at_the_right { self.shift() } else { 0 })
    }

    /// Where a drawn `column` starts on the sheet, if it stays with the left edge.
    pub(super) fn left(&self, column: usize) -> usize {
        let passed = self.seams.partition_point(|seam| seam.column < column);
        let last = self.seams[..passed].last();
        column + last.map_or(0, |seam| seam.earlier + seam.extra)
    }

    /// The same, if it stays with the right edge.
    pub(super) fn right(&self, column: usize) -> usize {
        self.left(column.saturating_add_signed(self.shift()))
    }

    /// What becomes of drawn `columns` that reach from one side of the board to the other.
    pub(super) fn across(&self, columns: &Span) -> Span {
        self.left(columns.start)..self.right(columns.end)
    }

    /// Where a drawn `line` below the slots is on the sheet.
    pub(super) fn bottom(&self, line: usize) -> usize {
        line.saturating_add_signed(self.drawing.down.shift(self.plan.rows))
    }

    pub(super) fn slot(&self, x: usize) -> Span {
        let drawn = self.drawing.across.slot(x);
        let start = self.left(drawn.start);
        start..start + drawn.len() + self.growth
    }

    pub(super) fn step(&self) -> usize {
        let in_squares = self.seams.iter().filter(|seam| seam.is_in_a_square);
        let extra: usize = in_squares.map(|seam| seam.extra).sum();
        self.drawing.across.step + extra / self.plan.columns.len()
    }

    pub(super) fn rows(&self) -> Axis {
        let down = self.drawing.down;
        Axis::new(down.first(), down.step, self.plan.rows)
    }

    pub(super) fn width(&self) -> usize {
        self.right(self.drawing.width)
    }

    pub(super) fn height(&self) -> usize {
        self.bottom(self.drawing.lines.len())
    }

    /// Which drawn line is copied to `line`.
    fn source(&self, line: usize) -> usize {
        let shift = self.drawing.down.shift(self.plan.rows);
        self.drawing.rows.source(line, shift, 0)
    }

    /// Whether `line` has any background or labels.
    pub(super) fn has_ink(&self, line: usize) -> bool {
        let has_label = self.labels.iter().any(|it| self.row_of(it, line).is_some());
        line < self.height() && (has_label || !self.drawing.lines[self.source(line)].is_blank())
    }

    pub(super) fn cells(&self, line: usize) -> Line {
        if line >= self.height() {
            return Line::default();
        }
        let mut cells = mended(self.background(self.source(line)));
        for label in &self.labels {
            if let Some(y) = self.row_of(label, line) {
                self.write_labels(label, y, &mut cells);
            }
        }
        cells
    }

    fn background(&self, source: usize) -> Vec<Glyph> {
        let drawing = self.drawing;
        let (line, repeat) = (&drawing.lines[source], &drawing.repeats[source]);
        let mut seams = self.seams.clone();
        let mut shift = self.shift();
        if repeat.is_motif {
            // A motif goes on unbroken for as far as the squares have grown.
            let grown = (self.step() - drawing.across.step) * self.plan.columns.len();
            seams.retain(|seam| !seam.is_in_a_square);
            let at_the_right = seams
                .iter_mut()
                .filter(|it| it.column > drawing.across.start);
            at_the_right.for_each(|seam| seam.column += grown);
            shift += grown.cast_signed();
        }
        let phase = self.plan.columns.start * drawing.across.step;
        let length = repeat.length(line.width(), shift);
        let glyph = |at| line.at(repeat.source(at, shift, phase)).clone();
        let plain = Line::of((0..length).map(glyph).collect());

        let (mut glyphs, mut done) = (Vec::new(), 0);
        for seam in seams.iter().take_while(|seam| seam.column < length) {
            let column = seam.column;
            glyphs.extend(plain.copy(done..column));
            // Two seams in one column share its glyph.
            if done > column {
                glyphs.pop();
            }
            widen(drawing, &plain, seam, &mut glyphs);
            done = column + 1;
        }
        glyphs.extend(plain.copy(done..length));
        glyphs
    }

    /// The row that `label` counts on `line`, if it is on that line.
    fn row_of(&self, label: &Label, line: usize) -> Option<usize> {
        if !label.numbering.goes_down() && label.line > self.drawing.down.start {
            return (line == self.bottom(label.line)).then_some(0);
        }
        label.row_on(line, self.rows())
    }

    fn write_labels(&self, label: &Label, y: usize, cells: &mut Line) {
        let (across, plan) = (self.drawing.across, &self.plan);
        let (count, _) = label.numbering.counts(plan.all_columns, 1);
        for (index, x) in plan.columns.clone().enumerate().take(count) {
            let text = label.text(Nth(x, plan.all_columns), Nth(y, plan.rows));
            let at = |column: usize| self.left(self.moved(column, label) + index * across.step);
            let start = match label.anchor {
                Anchor::Left => at(label.columns.start),
                Anchor::Right => at(label.room.end).saturating_sub(text.width()),
                Anchor::Centre => {
                    // As in a slot, an odd spare column goes to the right.
                    let slot = self.slot(index);
                    let spare = distance(text.width(), label.columns.len() + self.growth);
                    let offset = distance(across.start, label.columns.start) + spare / 2;
                    let start = slot.start.saturating_add_signed(offset);
                    let last = at(label.room.end).saturating_sub(text.width());
                    start.min(last).max(at(label.room.start).min(slot.start))
                }
            };
            cells.put(start, Line::literal(&text, text.width()));
        }
    }
}
