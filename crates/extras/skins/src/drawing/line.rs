//! A line of text as a terminal shows it: column by column.

use std::iter::{once, repeat, repeat_n};
use std::ops::Range;

use text::excerpt;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::axis::Span;
use super::error::{DrawingError, Result};
use super::glyph::Glyph;

const TAB_STOP: usize = 8;

/// It goes on with blanks for ever, so ragged lines do not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    glyphs: Vec<Glyph>,
}

/// The field that `text` begins with, if it does.
fn field(text: &str) -> Option<&str> {
    let end = text.bytes().take(10).position(|it| it == b'}')?;
    let name = text[..end].strip_prefix('{')?;
    let of_a_seat = name.strip_suffix(|seat| matches!(seat, '1'..='6'));
    let is_known = matches!(of_a_seat, Some("name" | "marker" | "score"));
    (is_known || matches!(name, "turn" | "round" | "move")).then(|| &text[..=end])
}

impl Line {
    pub(crate) fn all(text: &str) -> Vec<Line> {
        text.lines().map(Line::read).collect()
    }

    pub(crate) fn read(mut text: &str) -> Line {
        let mut glyphs = Vec::new();
        while let Some(next) = field(text).or_else(|| text.graphemes(true).next()) {
            match next {
                "\t" => glyphs.extend(repeat_n(Glyph::Blank, TAB_STOP - glyphs.len() % TAB_STOP)),
                "@" => glyphs.push(Glyph::Slot),
                // Web pages and word processors put in no-break spaces.
                " " | "\u{a0}" | "\u{2007}" | "\u{202f}" => glyphs.push(Glyph::Blank),
                _ if next.width() < 2 => glyphs.push(Glyph::Narrow(next.into())),
                _ => glyphs.extend(Line::literal(next, next.width())),
            }
            text = &text[next.len()..];
        }
        Line::of(glyphs)
    }

    /// `text` as one piece of this `width`, in which nothing is a slot or a field.
    pub(crate) fn literal(text: &str, width: usize) -> impl Iterator<Item = Glyph> + use<> {
        let whole = once(Glyph::Wide(text.into())).chain(repeat(Glyph::Covered));
        whole.take(width)
    }

    pub(crate) fn of(mut glyphs: Vec<Glyph>) -> Line {
        while glyphs.pop_if(|last| last.is_blank()).is_some() {}
        Line { glyphs }
    }

    /// Drops the blank lines round `lines`, of which the first has this `number`, and gives the
    /// new first its number. All of a skin's text comes through here, so none can command a terminal.
    pub(crate) fn checked(mut lines: Vec<Line>, number: usize) -> Result<(Vec<Line>, usize)> {
        for (line, number) in lines.iter().zip(number..) {
            let is_own = |it: &&Glyph| **it != Glyph::Covered && !it.is_field();
            let shown = line.glyphs.iter().filter(is_own);
            let is_unsafe =
                |it: &&str| it.contains(display::is_unsafe) || !matches!(it.width(), 1 | 2);
            if let Some(text) = shown.map(Glyph::text).find(is_unsafe) {
                return Err(DrawingError::Invisible(number, excerpt(text)));
            }
        }
        while lines.pop_if(|line| line.is_blank()).is_some() {}
        let above = lines.iter().take_while(|line| line.is_blank()).count();
        Ok((lines.split_off(above), number + above))
    }

    pub(crate) fn at(&self, column: impl TryInto<usize>) -> &Glyph {
        let glyph = column.try_into().ok().and_then(|it| self.glyphs.get(it));
        glyph.unwrap_or(&Glyph::Blank)
    }

    /// What stands `by` columns to the right of `column`, or to the left.
    pub(crate) fn beside(&self, column: usize, by: isize) -> &Glyph {
        self.at(column.cast_signed() + by)
    }

    /// Up to the last that is not blank.
    pub(crate) fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    pub(crate) fn width(&self) -> usize {
        self.glyphs.len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.glyphs.is_empty()
    }

    /// From the first column that is not blank to the last.
    pub(crate) fn extent(&self) -> Span {
        self.glyphs.iter().take_while(|it| it.is_blank()).count()..self.width()
    }

    /// The glyphs in `columns`, without the blanks past the end of the line.
    pub(crate) fn within(&self, columns: Span) -> &[Glyph] {
        let end = columns.end.min(self.width());
        &self.glyphs[columns.start.min(end)..end]
    }

    /// `columns`, widened so that it parts nothing that is wide.
    pub(crate) fn whole(&self, Range { start, end }: Span) -> Span {
        let is_whole = |&column: &usize| *self.at(column) != Glyph::Covered;
        (0..=start).rfind(is_whole).unwrap_or(0)..(end..).find(is_whole).unwrap_or(end)
    }

    pub(crate) fn copy(&self, columns: Span) -> Vec<Glyph> {
        columns.map(|column| self.at(column).clone()).collect()
    }

    pub(crate) fn text(&self, columns: impl Iterator<Item: TryInto<usize>>) -> String {
        columns.map(|column| self.at(column).text()).collect()
    }

    /// Writes `glyphs` from column `start` on. What they cover in part is blanked whole.
    pub(crate) fn put(&mut self, start: usize, glyphs: impl IntoIterator<Item = Glyph>) {
        let glyphs = Vec::from_iter(glyphs);
        let whole = self.whole(start..start + glyphs.len());
        self.glyphs
            .resize(self.width().max(whole.end), Glyph::Blank);
        self.glyphs[whole].fill(Glyph::Blank);
        self.glyphs.splice(start..start + glyphs.len(), glyphs);
        *self = Line::of(std::mem::take(&mut self.glyphs));
    }

    pub(crate) fn fill(&mut self, columns: Span, glyph: &Glyph) {
        self.put(columns.start, repeat_n(glyph.clone(), columns.len()));
    }

    /// Takes out what is in `columns`, and leaves blanks.
    pub(crate) fn cut(&mut self, columns: Span) -> Vec<Glyph> {
        let glyphs = self.copy(columns.clone());
        self.fill(columns, &Glyph::Blank);
        glyphs
    }
}
