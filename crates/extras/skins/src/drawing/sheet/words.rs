//! Putting a drawing's insets back, each once and whole.

use std::collections::BTreeMap;
use std::ops::Range;

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::cells::Cells;
use super::stretch::Stretch;
use crate::drawing::axis::distance;
use crate::drawing::inset::{Inset, Setting};

#[derive(Debug, Default)]
pub(super) struct Words<'a> {
    /// For each stretched line, its insets and the columns at which they start.
    placed: BTreeMap<usize, Vec<(usize, &'a Inset)>>,
    /// What did not fit where it was drawn, on lines of its own.
    pub(super) above: Vec<String>,
    pub(super) below: Vec<String>,
}

/// On a narrow board, the squares grow until a title fits in its frame.
pub(super) fn widen_for_titles(stretch: Stretch) -> Stretch {
    let mut lacking = 0;
    for inset in &stretch.drawing.insets {
        if let Setting::Framed(inside) = &inset.setting {
            // A title that was drawn clear of its frame stays so.
            let gaps = (inside.len().saturating_sub(inset.glyphs.len())).min(2);
            let room = on_sheet(inside, &stretch).len();
            lacking = lacking.max((inset.glyphs.len() + gaps).saturating_sub(room));
        }
    }
    let mut plan = stretch.plan.clone();
    if lacking == 0 || plan.columns.len() < plan.all_columns {
        return stretch;
    }
    plan.slot_width = stretch.slot(0).len() + lacking.div_ceil(plan.all_columns);
    let wider = Stretch::new(stretch.drawing, plan);
    if wider.plan.has_room_for(wider.width()) {
        wider
    } else {
        stretch
    }
}

/// What becomes of drawn `columns` that reach from one side of the board to the other.
fn on_sheet(columns: &Range<usize>, stretch: &Stretch) -> Range<usize> {
    stretch.left(columns.start)..stretch.right(columns.end)
}

/// How far `piece` moves so as to keep its place at the left, centre or right of `frame`.
fn movement(piece: &Range<usize>, frame: &Range<usize>, stretch: &Stretch) -> isize {
    let grown = on_sheet(frame, stretch);
    let left = distance(frame.start, piece.start);
    let right = distance(piece.end, frame.end);
    // Centring by eye is often a column or two out.
    let off_centre = left.abs_diff(right) / 2;
    if off_centre <= left.unsigned_abs().min(right.unsigned_abs()) {
        distance(
            frame.start.midpoint(frame.end),
            grown.start.midpoint(grown.end),
        )
    } else if left.abs() <= right.abs() {
        distance(frame.start, grown.start)
    } else {
        distance(frame.end, grown.end)
    }
}

impl<'a> Words<'a> {
    pub(super) fn place(stretch: &Stretch<'a>) -> Words<'a> {
        let mut words = Words::default();
        if stretch.plan.columns.start > 0 {
            return words;
        }
        // Notes come last, as they take only the room that is left.
        let (notes, others): (Vec<_>, Vec<_>) =
            (stretch.drawing.insets.iter()).partition(|inset| inset.setting == Setting::Side);
        for inset in others.into_iter().chain(notes) {
            match words.find_place(inset, stretch) {
                Some((line, start)) => words.placed.entry(line).or_default().push((start, inset)),
                None => words.set_apart(inset, stretch),
            }
        }
        words
    }

    /// The line and column for `inset`, if there is room for it.
    fn find_place(&self, inset: &Inset, stretch: &Stretch) -> Option<(usize, usize)> {
        let drawing = stretch.drawing;
        let (rows, length) = (drawing.down.span(), inset.glyphs.len());
        let line = if inset.line >= rows.end && inset.setting != Setting::Side {
            stretch.bottom(inset.line)
        } else {
            inset.line
        };
        let start = match &inset.setting {
            Setting::Free(block) => {
                let moved =
                    block
                        .start
                        .saturating_add_signed(movement(block, &drawing.board, stretch));
                let last = stretch
                    .plan
                    .room
                    .unwrap_or(usize::MAX)
                    .checked_sub(block.len())?;
                moved.min(last) + inset.start - block.start
            }
            Setting::Framed(inside) => {
                let grown = on_sheet(inside, stretch);
                let is_between_lost_rows = rows.contains(&line) && line >= stretch.bottom(rows.end);
                if grown.len() < length || is_between_lost_rows {
                    return None;
                }
                let moved =
                    inset
                        .start
                        .saturating_add_signed(movement(&inset.columns(), inside, stretch));
                moved.clamp(grown.start, grown.end - length)
            }
            Setting::Corner | Setting::Side if inset.start < drawing.across.start => {
                stretch.left(inset.start)
            }
            Setting::Corner | Setting::Side => stretch.right(inset.start),
        };
        if inset.setting == Setting::Side {
            // With fewer rows, the bottom edge has come up to this line.
            let mut cells = stretch.cells(line);
            self.write_on(line, &mut cells);
            if !cells.is_blank(start..start + length) {
                return None;
            }
        }
        stretch
            .plan
            .has_room_for(start + length)
            .then_some((line, start))
    }

    fn set_apart(&mut self, inset: &Inset, stretch: &Stretch) {
        let text = inset.text();
        // A picture cannot be wrapped as words can.
        if !text.contains(char::is_alphanumeric) {
            return;
        }
        let room = stretch.plan.room.unwrap_or(usize::MAX);
        let options = Options::new(room).word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(text.trim(), options)
            .into_iter()
            .map(String::from);
        if inset.line < stretch.drawing.down.start {
            self.above.extend(lines);
        } else {
            self.below.extend(lines);
        }
    }

    pub(super) fn is_on(&self, line: usize) -> bool {
        self.placed.contains_key(&line)
    }

    /// Notes beside the board may go on below a board with few rows.
    pub(super) fn height(&self) -> usize {
        self.placed.last_key_value().map_or(0, |(line, _)| line + 1)
    }

    pub(super) fn width(&self) -> usize {
        let placed = self.placed.values().flatten();
        let ends = placed.map(|(start, inset)| start + inset.glyphs.len());
        let apart = self.above.iter().chain(&self.below).map(|it| it.width());
        ends.chain(apart).max().unwrap_or(0)
    }

    pub(super) fn write_on(&self, line: usize, cells: &mut Cells) {
        for &(start, inset) in self.placed.get(&line).into_iter().flatten() {
            cells.put(start..start + inset.glyphs.len(), inset.text());
        }
    }
}
