use std::borrow::Cow;
use std::ops::Range;

use crate::drawing::line::Glyph;

/// The text of each column of a line. Text that is wider than one column is in
/// the first, and the others that it covers are empty.
#[derive(Default)]
pub(super) struct Cells<'a> {
    texts: Vec<Cow<'a, str>>,
}

impl<'a> Cells<'a> {
    /// Where stretching has parted the halves of a wide character, blanks keep
    /// the line in step.
    pub(super) fn of(glyphs: &[&'a Glyph]) -> Cells<'a> {
        let mut texts = Vec::with_capacity(glyphs.len());
        while let Some(&here) = glyphs.get(texts.len()) {
            match (here, glyphs.get(texts.len() + 1)) {
                (Glyph::Narrow(narrow), _) => texts.push(narrow.into()),
                (Glyph::Wide(wide), Some(Glyph::Covered)) => texts.extend([wide.into(), "".into()]),
                _ => texts.push(" ".into()),
            }
        }
        Cells { texts }
    }

    pub(super) fn width(&self) -> usize {
        self.texts.len()
    }

    pub(super) fn pad(&mut self, width: usize) {
        self.texts.resize(self.width().max(width), " ".into());
    }

    pub(super) fn indent(&mut self, columns: usize) {
        self.texts.splice(0..0, vec![" ".into(); columns]);
    }

    pub(super) fn is_blank(&self, columns: Range<usize>) -> bool {
        let mut texts = self.texts.iter().take(columns.end).skip(columns.start);
        texts.all(|text| text == " ")
    }

    /// Writes `text` over `columns`. What it covers in part is blanked whole.
    pub(super) fn put(&mut self, columns: Range<usize>, text: impl Into<Cow<'a, str>>) {
        if columns.is_empty() {
            return;
        }
        self.pad(columns.end);
        let mut start = columns.start;
        while start > 0 && self.texts[start].is_empty() {
            start -= 1;
        }
        let covered = self.texts[columns.end..]
            .iter()
            .take_while(|it| it.is_empty());
        let end = columns.end + covered.count();
        self.texts[start..end].fill(" ".into());
        self.texts[columns.clone()].fill("".into());
        self.texts[columns.start] = text.into();
    }

    pub(super) fn text(&self, columns: Range<usize>) -> String {
        self.texts[columns].concat()
    }
}
