//! Putting a drawing's insets back, each once and whole.

use std::collections::BTreeMap;

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::fields;
use super::stretch::Stretch;
use crate::drawing::anchor::Anchor;
use crate::drawing::axis::Span;
use crate::drawing::inset::{Inset, Setting};
use crate::drawing::line::Line;

#[derive(Debug, Default)]
pub(super) struct Words {
    /// For each stretched line, its insets, moved to where they go.
    pub(super) placed: BTreeMap<usize, Vec<Inset>>,
    /// What did not fit where it was drawn, on lines of its own.
    pub(super) above: Vec<String>,
    pub(super) below: Vec<String>,
}

/// On a narrow board, the squares grow until a title fits in its frame.
pub(super) fn widen_for_titles(stretch: Stretch) -> Stretch {
    let (mut plan, mut lacking) = (stretch.plan.clone(), 0);
    for inset in &stretch.drawing.insets {
        if let Setting::Framed(inside) = &inset.setting {
            let length = inset.glyphs.len();
            let needed = match inset.has_fields() {
                true => fields::needed_in_frame(inset, inside, &plan),
                // A title that was drawn clear of its frame stays so.
                false => inside.len().clamp(length, length + 2),
            };
            lacking = lacking.max(needed.saturating_sub(stretch.across(inside).len()));
        }
    }
    if lacking == 0 || plan.columns.len() < plan.all_columns {
        return stretch;
    }
    // A name can be cut short, so for fields any growth that fits is worth having.
    let has_fields = stretch.drawing.insets.iter().any(Inset::has_fields);
    let spare = plan.room.filter(|_| has_fields).unwrap_or(usize::MAX);
    let most = spare.saturating_sub(stretch.width()) / plan.all_columns;
    plan.slot_width = stretch.slot(0).len() + lacking.div_ceil(plan.all_columns).min(most);
    let wider = Stretch::new(stretch.drawing, plan);
    let fits = wider.plan.has_room_for(wider.width());
    if fits { wider } else { stretch }
}

impl Words {
    pub(super) fn place(stretch: &Stretch) -> Words {
        let mut words = Words::default();
        let mut blocks = Vec::from_iter(stretch.drawing.insets.chunk_by(Inset::goes_on_in));
        // Notes come last, as they take only the room that is left.
        blocks.sort_by_key(|block| block[0].setting == Setting::Side);
        for block in blocks.iter().filter(|_| stretch.plan.columns.start == 0) {
            let (insets, growth) = fields::filled(block, stretch);
            for mut inset in insets {
                let Some(place) = words.find(&inset, growth, stretch) else {
                    words.set_apart(&inset, stretch);
                    continue;
                };
                (inset.line, inset.start) = place;
                words.placed.entry(inset.line).or_default().push(inset);
            }
        }
        words
    }

    /// The line and column for `inset`, whose block has grown, if there is room for it.
    fn find(&self, inset: &Inset, growth: usize, stretch: &Stretch) -> Option<(usize, usize)> {
        let (drawing, plan) = (stretch.drawing, &stretch.plan);
        let (rows, length) = (drawing.down.span(), inset.glyphs.len());
        let line = match inset.line >= rows.end && inset.setting != Setting::Side {
            true => stretch.bottom(inset.line),
            false => inset.line,
        };
        let is_lost = |line| rows.contains(&line) && line >= stretch.bottom(rows.end);
        let moved = |piece: &Span, frame| {
            let frames = [frame, &stretch.across(frame)];
            Anchor::of(piece, frame).start(piece, piece.len() + growth, frames)
        };
        let start = match &inset.setting {
            Setting::Free(block) => {
                let room = plan.room.unwrap_or(usize::MAX);
                let last = room.checked_sub(block.len() + growth)?;
                moved(block, &drawing.board).min(last) + inset.start - block.start
            }
            // It was between two rows that this board does not have.
            Setting::Framed(_) if is_lost(line) => return None,
            Setting::Placed if is_lost(inset.line) => return None,
            Setting::Placed => inset.start,
            Setting::Framed(inside) => {
                let grown = stretch.across(inside);
                let last = grown.start + grown.len().checked_sub(length)?;
                moved(&inset.columns(), inside).clamp(grown.start, last)
            }
            _ if inset.start < drawing.across.start => stretch.left(inset.start),
            Setting::Corner | Setting::Side => stretch.right(inset.start),
        };
        // With fewer rows, the bottom edge has come up to the line of a note.
        let is_covered = inset.setting == Setting::Side && {
            let under = self.written_on(line, stretch).copy(start..start + length);
            !Line::of(under).is_blank()
        };
        (!is_covered && plan.has_room_for(start + length)).then_some((line, start))
    }

    fn set_apart(&mut self, inset: &Inset, stretch: &Stretch) {
        let (text, room) = (inset.text(), stretch.plan.room.unwrap_or(usize::MAX));
        let options = Options::new(room).word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(text.trim(), options).into_iter();
        match inset.line < stretch.drawing.down.start {
            // A picture cannot be wrapped as words can.
            _ if !text.contains(char::is_alphanumeric) => {}
            true => self.above.extend(lines.map(String::from)),
            false => self.below.extend(lines.map(String::from)),
        }
    }

    /// Notes beside the board may go on below a board with few rows.
    pub(super) fn height(&self) -> usize {
        self.placed.last_key_value().map_or(0, |(line, _)| line + 1)
    }

    pub(super) fn width(&self) -> usize {
        let ends = self.placed.values().flatten().map(|it| it.columns().end);
        let apart = self.above.iter().chain(&self.below).map(|it| it.width());
        ends.chain(apart).max().unwrap_or(0)
    }

    /// One stretched line, with its words.
    pub(super) fn written_on(&self, line: usize, stretch: &Stretch) -> Line {
        let mut cells = stretch.cells(line);
        for inset in self.placed.get(&line).into_iter().flatten() {
            let glyphs = Line::literal(&inset.text(), inset.glyphs.len());
            cells.put(inset.start, glyphs);
        }
        cells
    }
}
