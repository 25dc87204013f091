use std::iter::{once, repeat_n};
use std::ops::Range;

use crate::Drawing;
use crate::drawing::Glyph;

/// A [`Drawing`], stretched to a number of columns and rows.
///
/// ```
/// use drawing::{Drawing, Filling, Sheet};
///
/// let drawing: Drawing = "< @ >< @ >\n< @ >< @ >".parse()?;
/// let sheet = Sheet::new(&drawing, 3, 1, 1);
/// let fillings = ["a", "b", "c"].map(|text| Filling::new(text.to_owned(), 1));
/// assert_eq!(sheet.line(0, &fillings).trim_end(), "< a >< b >< c >");
/// # Ok::<(), drawing::DrawingError>(())
/// ```
#[derive(Debug)]
pub struct Sheet<'a> {
    drawing: &'a Drawing,
    growth: usize,
    /// Which of the drawing's columns and lines to copy, in order.
    columns: Vec<usize>,
    lines: Vec<usize>,
}

/// What goes in one slot.
#[derive(Clone, Debug)]
pub struct Filling {
    text: String,
    width: usize,
    overhang: usize,
}

impl Filling {
    /// `text`, which takes up `width` columns. It may hold colour codes, so it
    /// is not measured here.
    pub fn new(text: String, width: usize) -> Filling {
        let overhang = 0;
        Filling {
            text,
            width,
            overhang,
        }
    }

    /// The same, but the first and last columns are brackets, which may stand
    /// just outside the slot.
    pub fn bracketed(text: String, width: usize) -> Filling {
        let overhang = 1;
        Filling {
            text,
            width,
            overhang,
        }
    }
}

impl<'a> Sheet<'a> {
    /// Stretches `drawing`, and makes its slots at least `slot_width` wide.
    pub fn new(drawing: &'a Drawing, columns: usize, rows: usize, slot_width: usize) -> Sheet<'a> {
        let growth = slot_width.saturating_sub(drawing.slot_width);
        // There is always a column after the last slot, for a bracket.
        let least = drawing.across.end + drawing.slot_width + 1;
        let width = drawing.lines.iter().map(Vec::len).fold(least, usize::max);
        Sheet {
            drawing,
            growth,
            columns: stretch(&drawing.across, width, columns, growth),
            lines: stretch(&drawing.down, drawing.lines.len(), rows, 0),
        }
    }

    /// The columns of the first slot of a row.
    pub fn first_slot(&self) -> Range<usize> {
        let start = self.drawing.across.start;
        start..start + self.drawing.slot_width + self.growth
    }

    /// How far it is from one slot to the next.
    pub fn step(&self) -> usize {
        self.drawing.across.len() + self.growth
    }

    /// How many lines it has.
    pub fn height(&self) -> usize {
        self.lines.len()
    }

    /// The row whose slots are on line `index`, if any are.
    pub fn row_on(&self, index: usize) -> Option<usize> {
        let (down, line) = (&self.drawing.down, *self.lines.get(index)?);
        (line == down.start || line == down.end).then(|| (index - down.start) / down.len())
    }

    /// Line `index`, with `fillings` centred in its slots from the left.
    ///
    /// # Panics
    ///
    /// If there is no such line, or a filling runs off its end.
    pub fn line(&self, index: usize, fillings: &[Filling]) -> String {
        let mut text = self.bare_line(self.lines[index]);
        let slot = self.first_slot();
        for (column, filling) in fillings.iter().enumerate() {
            let spare = (slot.len() + 2 * filling.overhang).saturating_sub(filling.width);
            let start =
                (slot.start + column * self.step() + spare / 2).saturating_sub(filling.overhang);
            text[start..start + filling.width].fill("");
            text[start] = &filling.text;
        }
        text.concat()
    }

    /// The text of each column. Where stretching has parted the halves of a
    /// wide character, blanks keep the line in step.
    fn bare_line(&self, line: usize) -> Vec<&str> {
        let glyph = |at: usize| Some(self.drawing.glyph(line, *self.columns.get(at)?));
        let mut text = Vec::with_capacity(self.columns.len());
        while let Some(here) = glyph(text.len()) {
            match (here, glyph(text.len() + 1)) {
                (Glyph::Narrow(narrow), _) => text.push(narrow.as_str()),
                (Glyph::Wide(wide), Some(Glyph::Covered)) => text.extend([wide, ""]),
                _ => text.push(" "),
            }
        }
        text
    }
}

/// Which of a drawing's `length` lines or columns to copy, in order, to make
/// `count` squares. The first of each square is copied `growth` more times.
fn stretch(repeating: &Range<usize>, length: usize, count: usize, growth: usize) -> Vec<usize> {
    let squares =
        repeat_n(repeating.clone(), count.saturating_sub(1)).chain(once(repeating.end..length));
    let grown = squares.flat_map(|square| repeat_n(square.start, growth).chain(square));
    (0..repeating.start).chain(grown).collect()
}
