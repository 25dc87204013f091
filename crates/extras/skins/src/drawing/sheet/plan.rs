use std::collections::BTreeMap;
use std::ops::Range;

use crate::drawing::label::Label;
use crate::drawing::numbering::{Counter, Numbering};

/// What a [`Sheet`](crate::drawing::Sheet) is to show.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// How many columns the whole board has.
    pub all_columns: usize,
    /// Those to show. Words appear only with the first.
    pub columns: Range<usize>,
    /// How many rows there are.
    pub rows: usize,
    /// Slots that are drawn narrower than this are widened.
    pub slot_width: usize,
    /// Words are moved or wrapped to keep within this many columns.
    pub room: Option<usize>,
    /// What the drawing's own labels count.
    pub counting: Counting,
    /// Whether the labels that are shown have row 1 at the bottom.
    pub counts_rows_up: bool,
    /// Whether to paint it in the skin's styles.
    pub is_coloured: bool,
    /// Whether a drawing whose first slot is in the very first column moves one
    /// to the right, so that a bracket can stand before it.
    pub leaves_a_margin: bool,
    /// What stands for each field, such as `{turn}`. One that is not here is left empty.
    pub fields: BTreeMap<String, Field>,
}

/// What a field is filled with.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// It stays text, whatever it holds.
    pub text: String,
    /// The most columns that it will need, so that a frame keeps its size from move to move.
    pub widest: usize,
}

/// Which of a drawing's own labels are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// All, counting as they were drawn.
    #[default]
    AsDrawn,
    /// None that could be taken for a column's and is not: columns count from
    /// `a` or 1, rows count from 1 or go unlabelled, and squares go unlabelled.
    Columns,
    /// The same, but columns count from 1.
    ColumnNumbers,
    /// All, counting from the top left: columns from `a`, rows and squares from 1.
    FromTopLeft,
}

impl Plan {
    /// A whole board, as drawn, with no colour and no limit of room.
    pub fn new(columns: usize, rows: usize) -> Plan {
        Plan {
            all_columns: columns,
            columns: 0..columns,
            rows,
            ..Plan::default()
        }
    }

    pub(super) fn has_room_for(&self, width: usize) -> bool {
        self.room.is_none_or(|room| width <= room)
    }

    /// What becomes of `label`.
    pub(super) fn relabelled(&self, mut label: Label) -> Option<Label> {
        let usual = label.numbering.made_usual(self.counts_rows_up);
        label.numbering = match (self.counting, label.numbering) {
            (Counting::AsDrawn, any) => any,
            (Counting::FromTopLeft, _) => usual,
            (Counting::Columns, Numbering::Columns(by)) if by.is_usual() => label.numbering,
            (_, Numbering::Columns(_)) => Numbering::Columns(Counter::FROM_ONE),
            (_, Numbering::Rows(by)) if by.is_from_one() => usual,
            _ => return None,
        };
        Some(label)
    }
}
