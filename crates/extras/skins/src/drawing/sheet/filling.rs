use std::ops::Range;

/// What goes in one slot, on one line.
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
        Filling {
            text,
            width,
            overhang: 0,
        }
    }

    /// The same, but the first and last columns are brackets, which may stand
    /// just outside the slot.
    pub fn bracketed(text: String, width: usize) -> Filling {
        Filling {
            text,
            width,
            overhang: 1,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The columns that it covers when centred in `slot`.
    pub(super) fn columns_in(&self, slot: &Range<usize>) -> Range<usize> {
        let spare = (slot.len() + 2 * self.overhang).saturating_sub(self.width);
        let start = (slot.start + spare / 2).saturating_sub(self.overhang);
        start..start + self.width
    }
}
