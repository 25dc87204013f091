//! Stretching a drawing's background, and putting the rest back on it.

mod cells;
mod filling;
mod plan;
mod seam;
mod stretch;
mod words;

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::drawing::axis::union;
use crate::drawing::{Drawing, Style};
use cells::Cells;
pub use filling::Filling;
pub use plan::{Counting, Plan};
use stretch::Stretch;
use words::Words;

/// A [`Drawing`], stretched to a number of columns and rows.
///
/// ```
/// use skins::drawing::{Drawing, Filling, Plan, Sheet};
///
/// let drawing: Drawing = "< @ >< @ >\n< @ >< @ >".parse()?;
/// let sheet = Sheet::planned(&drawing, Plan::new(3, 1));
/// let fillings = ["a", "b", "c"].map(|text| Filling::new(text.to_owned(), 1));
/// assert_eq!(sheet.line(0, &fillings).trim_end(), "< a >< b >< c >");
/// # Ok::<(), skins::drawing::DrawingError>(())
/// ```
#[derive(Debug)]
pub struct Sheet<'a> {
    drawing: &'a Drawing,
    stretch: Stretch<'a>,
    words: Words<'a>,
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
        let is_used = |&line: &usize| stretch.has_ink(line) || words.is_on(line);
        let mut lines = 0..stretch.height().max(words.height());
        let start = lines.clone().find(is_used).unwrap_or(0);
        let end = lines.rfind(is_used).map_or(start, |last| last + 1);
        Sheet {
            drawing,
            margin,
            width: margin + stretch.width().max(words.width()),
            shown: start..end,
            stretch,
            words,
        }
    }

    /// The columns of the first slot of a row.
    pub fn first_slot(&self) -> Range<usize> {
        self.slot(0)
    }

    fn slot(&self, x: usize) -> Range<usize> {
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
            && (board.start..=blank).any(|line| self.words.is_on(line))
        {
            board.start = blank + 1;
        }
        if let Some(blank) = (slots.end..board.end).find(is_blank)
            && (blank..board.end).any(|line| self.words.is_on(line))
        {
            board.end = blank;
        }
        let index = |line| line - self.shown.start + self.words.above.len();
        index(board.start)..index(board.end)
    }

    /// The row whose slots have their middle on line `index`, if any do.
    pub fn row_on(&self, index: usize) -> Option<usize> {
        let (row, within) = self.slots_on(index)?;
        (within == (self.drawing.down.size - 1) / 2).then_some(row)
    }

    /// The row whose slots are on line `index`, and which of their lines that is.
    pub fn slots_on(&self, index: usize) -> Option<(usize, usize)> {
        self.stretch.rows().slot_at(self.stretched_line(index)?)
    }

    /// Line `index`, with `fillings` centred in its slots from the left.
    ///
    /// # Panics
    ///
    /// If there is no such line.
    pub fn line(&self, index: usize, fillings: &[Filling]) -> String {
        let mut cells = self.cells(index);
        cells.indent(self.margin);
        let (plan, looks) = (&self.stretch.plan, &self.drawing.looks);
        let is_painted = plan.is_coloured && looks.style != Style::default();
        if plan.is_ragged && !is_painted && self.slots_on(index).is_none() {
            return cells.text(0..cells.width());
        }
        cells.pad(self.width);
        let mut slots = Vec::new();
        for x in 0..plan.columns.len() {
            let mut slot = self.slot(x);
            if let Some(filling) = fillings.get(x) {
                let columns = filling.columns_in(&slot);
                cells.put(columns.clone(), filling.text());
                slot = union(slot, columns);
            }
            slots.push(slot);
        }
        let all = 0..cells.width();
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

    fn cells(&self, index: usize) -> Cells<'_> {
        if let Some(line) = self.stretched_line(index) {
            let mut cells = self.stretch.cells(line);
            self.words.write_on(line, &mut cells);
            return cells;
        }
        let text = match index.checked_sub(self.words.above.len() + self.shown.len()) {
            Some(below) => &self.words.below[below],
            None => &self.words.above[index],
        };
        let mut cells = Cells::default();
        cells.put(0..text.width(), text.as_str());
        cells
    }
}
