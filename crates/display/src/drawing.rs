//! Stretching a picture of a 2x2 board to any size.
//!
//! The part from one slot to the next repeats, and the rest is the edge. The
//! same holds across and down, so one function, `stretch`, does both:
//!
//! ```text
//! | @ | @ |          | X | O | X | O |
//! ..^^^^...    ->    ..^^^^^^^^^^^^...
//! ```

use std::fmt::{self, Write};
use std::iter::{once, repeat_n};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::{Cell, Scene, Skin};

/// A taller picture scrolls its letters off the top, so they are repeated below.
const TALL: usize = 22;

/// A skin made from a skin file: a 2x2 board with `@` where the marks go.
///
/// ```
/// use board::{Board, Rules};
/// use display::{Drawing, Marker, Renderer, Window};
///
/// let drawing: Drawing = "\
///     < @ >< @ >\n\
///     < @ >< @ >".parse()?;
///
/// let renderer = Renderer::new(Marker::usual()).with_skin("fish", Box::new(drawing));
/// assert_eq!(renderer.draw(&Board::new(Rules::default()), Window::UNLIMITED)?.text, "\
///     < 1 >< 2 >< 3 >\n\
///     < 4 >< 5 >< 6 >\n\
///     < 7 >< 8 >< 9 >\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub(crate) lines: Vec<Vec<Glyph>>,
    /// From the line of the upper slots to that of the lower.
    pub(crate) down: Range<usize>,
    /// From the start of the left slots to that of the right.
    pub(crate) across: Range<usize>,
    pub(crate) slot_width: usize,
}

/// What stands in one column of one line of a drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Blank,
    Slot,
    Narrow(String),
    /// A character that also covers the next column.
    Wide(String),
    Covered,
}

impl Skin for Drawing {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let growth = self.growth(scene);
        let slot = self.across.start..self.across.start + self.slot_width + growth;
        let step = self.across.len() + growth;
        // One more than the longest line, for a bracket after the last slot.
        let width = self.lines.iter().map(Vec::len).fold(0, usize::max);
        let width = width.max(self.across.end + self.slot_width + 1);
        let columns = stretch(&self.across, width, scene.columns().len(), growth);
        let lines = stretch(&self.down, self.lines.len(), scene.rows().len(), 0);

        scene.write_letters(out, slot.clone(), step)?;
        let mut rows = scene.rows();
        for &line in &lines {
            let has_slots = line == self.down.start || line == self.down.end;
            let row = if has_slots { rows.next() } else { None };
            let cells = row.into_iter().flat_map(|y| scene.row(y));
            let pieces: Vec<_> = cells.map(|cell| piece(&cell, slot.len())).collect();

            let mut text = self.line(line, &columns);
            for (index, (covers, piece)) in pieces.iter().enumerate() {
                let start = (slot.start + index * step).saturating_add_signed(covers.start);
                text[start..start + covers.len()].fill("");
                text[start] = piece;
            }
            writeln!(out, "{}{}", scene.margin(row), text.concat())?;
        }
        if lines.len() > TALL {
            scene.write_letters(out, slot, step)?;
        }
        Ok(())
    }
}

impl Drawing {
    /// How many columns each slot must gain to hold what goes in it.
    fn growth(&self, scene: &Scene) -> usize {
        let mut needed = scene.text_width();
        let board = scene.board();
        let gap = self.across.len() - self.slot_width;
        // Two winning neighbours cannot share one blank for their brackets.
        let is_crowded = gap == 1 && board.winner().is_some();
        if !board.moves().is_empty() && (is_crowded || !self.has_blanks_beside_slots()) {
            needed = needed.max(scene.marker_width() + 2);
        }
        if scene.has_coordinates() {
            // Letters may overhang a slot, but must not touch the next ones.
            let letters = board.size().far_corner().column_name().len();
            needed = needed.max((letters + 1).saturating_sub(gap));
        }
        needed.saturating_sub(self.slot_width)
    }

    fn has_blanks_beside_slots(&self) -> bool {
        let is_blank = |column| {
            let lines = [self.down.start, self.down.end];
            lines
                .iter()
                .all(|&line| *self.glyph(line, column) == Glyph::Blank)
        };
        let starts = [self.across.start, self.across.end];
        let has_both =
            |start| start > 0 && is_blank(start - 1) && is_blank(start + self.slot_width);
        starts.into_iter().all(has_both)
    }

    /// The text of each of `columns` in `line`. Where stretching has parted the
    /// halves of a wide character, blanks keep the line in step.
    fn line(&self, line: usize, columns: &[usize]) -> Vec<&str> {
        let glyph = |at: usize| columns.get(at).map(|&column| self.glyph(line, column));
        let mut text = Vec::with_capacity(columns.len());
        while let Some(here) = glyph(text.len()) {
            match (here, glyph(text.len() + 1)) {
                (Glyph::Narrow(narrow), _) => text.push(narrow.as_str()),
                (Glyph::Wide(wide), Some(Glyph::Covered)) => text.extend([wide, ""]),
                _ => text.push(" "),
            }
        }
        text
    }

    fn glyph(&self, line: usize, column: usize) -> &Glyph {
        self.lines[line].get(column).unwrap_or(&Glyph::Blank)
    }
}

/// Which of a drawing's `length` lines or columns to copy, in order, to make
/// `count` squares. The first of each square is copied `growth` more times.
fn stretch(repeating: &Range<usize>, length: usize, count: usize, growth: usize) -> Vec<usize> {
    let squares = repeat_n(repeating.clone(), count - 1).chain(once(repeating.end..length));
    let grown = squares.flat_map(|square| repeat_n(square.start, growth).chain(square));
    (0..repeating.start).chain(grown).collect()
}

/// A cell's text, and the columns that it covers, counted from the start of
/// its slot. A bracket may stand one column outside.
fn piece(cell: &Cell, slot_width: usize) -> (Range<isize>, String) {
    let width = cell.text.width().max(1);
    let start = ((slot_width - width) / 2) as isize;
    let bracket = isize::from(cell.emphasis.is_some());
    let covers = start - bracket..start + width as isize + bracket;
    let text = cell.centred(covers.len());
    (covers, text)
}
