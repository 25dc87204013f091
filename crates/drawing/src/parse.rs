//! Reading a skin file: finding its four slots, or saying what is wrong.

use std::ops::Range;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::Drawing;
use crate::drawing::Glyph;

/// Why some text is not a skin file. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawingError {
    /// This line has a tab.
    #[error("line {0} has a tab, whose width varies; use spaces")]
    Tab(usize),
    /// This line has a character that fills no column.
    #[error("line {0} has a control or invisible character, {1:?}; remove it")]
    Invisible(usize, String),
    /// No line has a slot.
    #[error("no line from line 1 on has a slot; draw a 2x2 board with @ where its four marks go")]
    NoSlots,
    /// Only this line has slots.
    #[error("only line {0} has slots; draw a second row, with two runs of @, below it")]
    OneRow(usize),
    /// This line is a third with slots.
    #[error("line {0} is a third line with @; draw only a 2x2 board, and use @ for nothing else")]
    ThirdRow(usize),
    /// This line has this many slots, and not two.
    #[error("line {0} needs two slots and has {1}; draw two runs of @, with a gap between")]
    SlotCount(usize, usize),
    /// The slots of this line differ in width.
    #[error("line {0} has slots of different widths; give each the same number of @")]
    UnequalSlots(usize),
    /// The slots of this line are not under those of that line.
    #[error("line {0} has slots that do not line up with line {1}; put each @ under an @")]
    Misaligned(usize, usize),
}

/// A line that holds slots.
struct SlotRow {
    line: usize,
    slots: [Range<usize>; 2],
}

impl FromStr for Drawing {
    type Err = DrawingError;

    fn from_str(text: &str) -> Result<Drawing, DrawingError> {
        let text = text.trim_start_matches('\u{feff}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut lines = Vec::new();
        let mut rows = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let glyphs = glyphs(line, number)?;
            rows.extend(SlotRow::find(&glyphs, number)?);
            lines.push(glyphs);
        }

        let (upper, lower) = match &rows[..] {
            [] => return Err(DrawingError::NoSlots),
            [only] => return Err(DrawingError::OneRow(only.line)),
            [upper, lower] if upper.slots == lower.slots => (upper, lower),
            [upper, lower] => return Err(DrawingError::Misaligned(lower.line, upper.line)),
            [_, _, third, ..] => return Err(DrawingError::ThirdRow(third.line)),
        };
        // Blank lines around the drawing are not part of it.
        let above = lines.iter().take_while(|line| line.is_empty()).count();
        let below = lines
            .iter()
            .rev()
            .take_while(|line| line.is_empty())
            .count();
        let [left, right] = &upper.slots;
        Ok(Drawing {
            lines: lines[above..lines.len() - below].to_vec(),
            down: upper.line - 1 - above..lower.line - 1 - above,
            across: left.start..right.start,
            slot_width: left.len(),
        })
    }
}

impl SlotRow {
    fn find(glyphs: &[Glyph], line: usize) -> Result<Option<SlotRow>, DrawingError> {
        let mut slots = Vec::new();
        let mut start = 0;
        for run in glyphs.chunk_by(|left, right| left == right) {
            if run[0] == Glyph::Slot {
                slots.push(start..start + run.len());
            }
            start += run.len();
        }
        match <[Range<usize>; 2]>::try_from(slots) {
            Ok([left, right]) if left.len() != right.len() => Err(DrawingError::UnequalSlots(line)),
            Ok(slots) => Ok(Some(SlotRow { line, slots })),
            Err(slots) if slots.is_empty() => Ok(None),
            Err(slots) => Err(DrawingError::SlotCount(line, slots.len())),
        }
    }
}

/// Splits a line into columns, as a terminal would show it.
fn glyphs(line: &str, number: usize) -> Result<Vec<Glyph>, DrawingError> {
    let mut glyphs = Vec::new();
    for grapheme in line.graphemes(true) {
        let text = grapheme.to_owned();
        match grapheme {
            "\t" => return Err(DrawingError::Tab(number)),
            "@" => glyphs.push(Glyph::Slot),
            // Web pages and word processors put in no-break spaces.
            " " | "\u{a0}" => glyphs.push(Glyph::Blank),
            _ if grapheme.contains(char::is_control) || !matches!(grapheme.width(), 1 | 2) => {
                return Err(DrawingError::Invisible(number, text));
            }
            _ if grapheme.width() == 1 => glyphs.push(Glyph::Narrow(text)),
            _ => glyphs.extend([Glyph::Wide(text), Glyph::Covered]),
        }
    }
    while glyphs.last() == Some(&Glyph::Blank) {
        glyphs.pop();
    }
    Ok(glyphs)
}
