use std::ops::Range;

/// A skin file that has been read: a 2x2 board with `@` where the marks go.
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

impl Drawing {
    /// How many columns lie between two slots.
    pub fn gap(&self) -> usize {
        self.across.len() - self.slot_width
    }

    /// Whether every slot has a blank column at each side.
    pub fn has_blanks_beside_slots(&self) -> bool {
        let is_blank = |column| {
            let lines = [self.down.start, self.down.end];
            lines
                .iter()
                .all(|&line| *self.glyph(line, column) == Glyph::Blank)
        };
        let has_both =
            |start| start > 0 && is_blank(start - 1) && is_blank(start + self.slot_width);
        has_both(self.across.start) && has_both(self.across.end)
    }

    /// Every line goes on with blanks, so ragged lines do not matter.
    pub(crate) fn glyph(&self, line: usize, column: usize) -> &Glyph {
        self.lines[line].get(column).unwrap_or(&Glyph::Blank)
    }
}
