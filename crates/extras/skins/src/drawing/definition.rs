use super::axis::{Axis, Span};
use super::glyph::Glyph;
use super::inset::Inset;
use super::label::Label;
use super::line::Line;
use super::looks::Looks;
use super::numbering::Numbering;
use super::repeat::Repeat;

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
    pub(crate) board: Span,
    pub(crate) labels: Vec<Label>,
    pub(crate) insets: Vec<Inset>,
    /// What a TOML file adds.
    pub looks: Looks,
}

impl Drawing {
    /// How many columns wide a slot is drawn, and how many lines high.
    pub fn slot_size(&self) -> (usize, usize) {
        (self.across.size, self.down.size)
    }

    /// Whether every slot has a glyph that `is_wanted` at each side.
    pub(crate) fn is_beside_every_slot(&self, is_wanted: impl Fn(&Glyph) -> bool) -> bool {
        let has_both = |line: &Line, slot: Span| {
            is_wanted(line.beside(slot.start, -1)) && is_wanted(line.at(slot.end))
        };
        // A label there has been lifted off the background, but will be back.
        let is_in_the_way = |Label { line, columns, .. }: &Label| {
            let touches = |slot: Span| slot.start == columns.end || slot.end == columns.start;
            (touches(self.across.first()) || touches(self.across.last()))
                && self.down.slot_at(*line).is_some()
        };
        let mut lines = self.down.slots().flat_map(|slot| &self.lines[slot]);
        lines.all(|line| self.across.slots().all(|slot| has_both(line, slot)))
            && !self.labels.iter().any(is_in_the_way)
    }

    /// Whether its strokes tell each column from the next, even with the slots
    /// blank. A frame does not, and nor does a rule that is all one stroke.
    pub fn has_grid(&self) -> bool {
        let Axis { start, step, .. } = self.across;
        self.lines[self.down.span()].iter().any(|line| {
            let shown =
                |at| Some(line.at(at)).filter(|it| !matches!(it, Glyph::Slot | Glyph::Blank));
            (start..=start + step).any(|column| shown(column) != shown(start))
        })
    }

    /// Whether it has labels of its own whose numbering `is_wanted`.
    pub(crate) fn has_labels(&self, is_wanted: impl Fn(Numbering) -> bool) -> bool {
        self.labels.iter().any(|label| is_wanted(label.numbering))
    }

    /// Whether its labels all count from the top left: rows and squares from 1, and columns from 1 or `a`.
    pub fn counts_as_usual(&self) -> bool {
        !self.has_labels(|it| !it.is_usual())
    }

    /// Two slots by two say nothing of how a pattern would go on, so in such a
    /// drawing every column is simply copied.
    pub(crate) fn is_two_by_two(&self) -> bool {
        self.across.count == 2 && self.down.count == 2
    }
}
