use std::ops::Range;
use std::str::FromStr;

use crate::drawing::axis::Axis;
use crate::drawing::inset::Inset;
use crate::drawing::label::Label;
use crate::drawing::line::{Glyph, Line};
use crate::drawing::looks::{self, Looks};
use crate::drawing::numbering::Numbering;
use crate::drawing::repeat::Repeat;
use crate::drawing::{DrawingError, read};

/// A skin file that has been read: a board with `@` where the marks go, alone
/// or inside a TOML file that adds colour and art.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The picture without its labels and insets.
    pub(crate) lines: Vec<Line>,
    /// How each line stretches across.
    pub(crate) repeats: Vec<Repeat>,
    /// How the list of lines stretches down.
    pub(crate) rows: Repeat,
    pub(crate) across: Axis,
    pub(crate) down: Axis,
    /// The columns that the background and the labels need.
    pub(crate) width: usize,
    /// The columns of the board itself, on which titles are centred.
    pub(crate) board: Range<usize>,
    pub(crate) labels: Vec<Label>,
    pub(crate) insets: Vec<Inset>,
    pub(crate) looks: Looks,
}

impl FromStr for Drawing {
    type Err = DrawingError;

    fn from_str(text: &str) -> Result<Drawing, DrawingError> {
        // A caller may have used `fs::read_to_string`, which keeps a byte order mark.
        let text = text.trim_start_matches('\u{feff}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if looks::is_toml(&text) {
            looks::read_toml(&text)
        } else {
            read::picture(&text, 1)
        }
    }
}

impl Drawing {
    /// How many columns lie between two slots.
    pub fn gap(&self) -> usize {
        self.across.gap()
    }

    /// How many columns wide a slot is drawn.
    pub fn slot_width(&self) -> usize {
        self.across.size
    }

    /// How many lines high a slot is.
    pub fn slot_height(&self) -> usize {
        self.down.size
    }

    /// Whether every slot has a blank column at each side.
    pub fn has_blanks_beside_slots(&self) -> bool {
        self.across.start > 0 && self.is_beside_every_slot(Glyph::is_blank)
    }

    /// The same, counting as blank the margin of the page, and the underscores
    /// that a slot stands on. See [`Plan::leaves_a_margin`](crate::drawing::Plan).
    pub fn has_paper_beside_slots(&self) -> bool {
        self.is_beside_every_slot(|glyph| glyph.is_blank() || glyph.is_one_of("_"))
    }

    /// Whether a bracket at each side of a slot would cover only a blank, or a
    /// piece of a line that runs across.
    pub fn can_spare_columns_beside_slots(&self) -> bool {
        self.across.start > 0
            && self.is_beside_every_slot(|glyph| glyph.is_blank() || glyph.is_level())
    }

    fn is_beside_every_slot(&self, is_wanted: impl Fn(&Glyph) -> bool) -> bool {
        let has_both = |line: &Line, slot: Range<usize>| {
            is_wanted(line.beside(slot.start, -1)) && is_wanted(line.at(slot.end))
        };
        // A label there has been lifted off the background, but will be back.
        let is_in_the_way = |label: &Label| {
            let first = self.across.first();
            let sides = [first.start, self.across.last().start].contains(&label.columns.end)
                || [first.end, self.across.last().end].contains(&label.columns.start);
            sides && self.down.slot_at(label.line).is_some()
        };
        let mut lines = (0..self.down.count).flat_map(|y| &self.lines[self.down.slot(y)]);
        lines.all(|line| (0..self.across.count).all(|x| has_both(line, self.across.slot(x))))
            && !self.labels.iter().any(is_in_the_way)
    }

    /// Whether its strokes tell each column from the next, even with the slots
    /// blank. A frame does not, and nor does a rule that is all one stroke.
    pub fn has_grid(&self) -> bool {
        let one_square = self.across.start..=self.across.start + self.across.step;
        self.lines[self.down.span()].iter().any(|line| {
            let shown = |column| Some(line.at(column)).filter(|it| **it != Glyph::Slot);
            let mut glyphs = one_square
                .clone()
                .map(|it| shown(it).unwrap_or(&Glyph::Blank));
            let first = glyphs.next();
            glyphs.any(|glyph| Some(glyph) != first)
        })
    }

    /// The same drawing without its labels, titles and notes, to be a part of a larger picture.
    pub fn bare(&self) -> Drawing {
        let mut bare = self.clone();
        bare.labels.clear();
        bare.insets.clear();
        bare
    }

    /// Whether it has labels of its own.
    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    /// Whether some of them run along its top or bottom.
    pub fn labels_columns(&self) -> bool {
        let mut labels = self.labels.iter();
        labels.any(|label| matches!(label.numbering, Numbering::Columns(_)))
    }

    /// Whether, with [`Counting::Columns`](crate::drawing::Counting::Columns), its columns come out as 1, 2, 3.
    pub fn counts_columns(&self) -> bool {
        self.labels.iter().any(|label| match label.numbering {
            Numbering::Columns(by) => by.is_from_one() || !by.is_usual(),
            _ => false,
        })
    }

    /// Whether some of them run down its left or right side.
    pub fn labels_rows(&self) -> bool {
        let mut labels = self.labels.iter();
        labels.any(|label| matches!(label.numbering, Numbering::Rows(_)))
    }

    /// Whether every square has one: its number, or a name like `b2`.
    pub fn labels_squares(&self) -> bool {
        let mut labels = self.labels.iter();
        labels.any(|label| label.numbering.goes_across() && label.numbering.goes_down())
    }

    /// Whether some of them count the squares one by one, in any way.
    pub fn counts_squares(&self) -> bool {
        let mut labels = self.labels.iter();
        labels.any(|label| matches!(label.numbering, Numbering::Squares(_)))
    }

    /// Whether they all count from the top left, rows and squares from 1, and
    /// columns from 1 or `a`.
    pub fn counts_as_usual(&self) -> bool {
        self.labels.iter().all(|label| label.numbering.is_usual())
    }

    /// Takes lines of slots that touch for two rows of this `height`. A picture
    /// cannot say that by itself, with nothing between its rows.
    pub(crate) fn with_slots_of_height(mut self, height: usize) -> Option<Drawing> {
        if self.down.size == height {
            return Some(self);
        }
        let is_two_rows = self.down.step == 1 && height.checked_mul(2) == Some(self.down.count);
        if !is_two_rows || self.labels_rows() || self.labels_squares() {
            return None;
        }
        (self.down.size, self.down.step, self.down.count) = (height, height, 2);
        self.rows = Repeat::by_square(self.down);
        Some(self)
    }

    /// Two slots by two say nothing of how a pattern would go on, so in such a
    /// drawing every column is simply copied.
    pub(crate) fn is_two_by_two(&self) -> bool {
        self.across.count == 2 && self.down.count == 2
    }
}
