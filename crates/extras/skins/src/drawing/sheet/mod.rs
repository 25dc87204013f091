//! Stretching a drawing's background, and putting the rest back on it.

mod fields;
mod plan;
mod seam;
mod stretch;
mod words;

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::drawing::axis::union;
use crate::drawing::definition::Drawing;
use crate::drawing::glyph::Glyph;
use crate::drawing::line::Line;
use crate::drawing::looks::Style;
pub use plan::{Counting, Field, Plan};
use stretch::Stretch;
use words::Words;

/// What goes in one slot, on one line.
#[derive(Clone, Debug, Default)]
pub struct Filling {
    /// It may hold colour codes, so it is not measured here.
    pub text: String,
    /// The columns that it takes up.
    pub width: usize,
    /// Whether the first and last of those are brackets, which may stand just outside the slot.
    pub is_bracketed: bool,
}

/// A [`Drawing`], stretched to a number of columns and rows.
#[derive(Debug)]
pub struct Sheet<'a> {
    stretch: Stretch<'a>,
    words: Words,
    /// The stretched lines that are shown: all but the blank ones at each end.
    shown: Range<usize>,
    /// The blank columns to the left of it all.
    margin: usize,
    width: usize,
}

impl<'a> Sheet<'a> {
    /// Stretches `drawing` as `plan` says.
    pub fn planned(drawing: &'a Drawing, mut plan: Plan) -> Sheet<'a> {
        let margin = usize::from(plan.leaves_a_margin && drawing.across.start == 0);
        plan.room = plan.room.map(|room| room.saturating_sub(margin));
        let stretch = words::widen_for_titles(Stretch::new(drawing, plan));
        let words = Words::place(&stretch);
        let is_used = |&line: &usize| stretch.has_ink(line) || words.placed.contains_key(&line);
        let mut lines = 0..stretch.height().max(words.height());
        let start = lines.clone().find(is_used).unwrap_or(0);
        let end = lines.rfind(is_used).map_or(start, |last| last + 1);
        Sheet {
            margin,
            width: margin + stretch.width().max(words.width()),
            shown: start..end,
            stretch,
            words,
        }
    }

    /// The columns of slot `x` of a row.
    pub fn slot(&self, x: usize) -> Range<usize> {
        let slot = self.stretch.slot(x);
        self.margin + slot.start..self.margin + slot.end
    }

    /// How far it is from one slot to the next.
    pub fn step(&self) -> usize {
        self.stretch.step()
    }

    /// How many lines it has.
    pub fn height(&self) -> usize {
        self.words.above.len() + self.shown.len() + self.words.below.len()
    }

    /// The lines of the board itself, without the titles and captions that stand clear of it.
    pub fn board_lines(&self) -> Range<usize> {
        let slots = self.stretch.rows().span();
        let is_blank = |&line: &usize| !self.stretch.has_ink(line);
        let mut board = self.shown.clone();
        if let Some(blank) = (board.start..slots.start).rfind(is_blank)
            && (board.start..=blank).any(|line| self.words.placed.contains_key(&line))
        {
            board.start = blank + 1;
        }
        if let Some(blank) = (slots.end..board.end).find(is_blank)
            && (blank..board.end).any(|line| self.words.placed.contains_key(&line))
        {
            board.end = blank;
        }
        let index = |line| line - self.shown.start + self.words.above.len();
        index(board.start)..index(board.end)
    }

    /// The row whose slots have their middle on line `index`, if any do.
    pub fn row_on(&self, index: usize) -> Option<usize> {
        let (row, within) = self.slots_on(index)?;
        (within == (self.stretch.drawing.down.size - 1) / 2).then_some(row)
    }

    /// The row whose slots are on line `index`, and which of their lines that is.
    pub fn slots_on(&self, index: usize) -> Option<(usize, usize)> {
        self.stretch.rows().slot_at(self.stretched_line(index)?)
    }

    /// Line `index`, with `fillings` centred in its slots from the left.
    pub fn line(&self, index: usize, fillings: &[Filling]) -> String {
        let mut cells = vec![Glyph::Blank; self.margin];
        cells.extend_from_slice(self.cells(index).glyphs());
        let mut cells = Line::of(cells);
        let (plan, looks) = (&self.stretch.plan, &self.stretch.drawing.looks);
        let is_painted = plan.is_coloured && looks.style != Style::default();
        if !is_painted && self.slots_on(index).is_none() {
            return cells.text(0..cells.width());
        }
        let mut slots = Vec::from_iter((0..plan.columns.len()).map(|x| self.slot(x)));
        let filled = slots.iter_mut().zip(fillings);
        for (slot, filling) in filled.filter(|(_, it)| it.width > 0) {
            let overhang = usize::from(filling.is_bracketed);
            let spare = (slot.len() + 2 * overhang).saturating_sub(filling.width);
            let start = (slot.start + spare / 2).saturating_sub(overhang);
            cells.put(start, Line::literal(&filling.text, filling.width));
            *slot = union(slot.clone(), start..start + filling.width);
        }
        let all = 0..cells.width().max(self.width);
        if !plan.is_coloured {
            return cells.text(all);
        }

        let (mut painted, mut done) = (String::new(), 0);
        if let Some((y, _)) = self.slots_on(index) {
            for (slot, x) in slots.into_iter().zip(plan.columns.clone()) {
                let start = slot.start.max(done);
                painted += &looks.style.paint(&cells.text(done..start));
                painted += &looks.square(x, y).paint(&cells.text(start..slot.end));
                done = slot.end;
            }
        }
        painted + &looks.style.paint(&cells.text(done..all.end))
    }

    fn stretched_line(&self, index: usize) -> Option<usize> {
        let line = index.checked_sub(self.words.above.len())? + self.shown.start;
        self.shown.contains(&line).then_some(line)
    }

    fn cells(&self, index: usize) -> Line {
        if let Some(line) = self.stretched_line(index) {
            return self.words.written_on(line, &self.stretch);
        }
        let text = match index.checked_sub(self.words.above.len() + self.shown.len()) {
            Some(below) => &self.words.below[below],
            None => &self.words.above[index],
        };
        Line::of(Line::literal(text, text.width()).collect())
    }
}
