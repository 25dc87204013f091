//! Lifting a title out of the frame or rule that it is written in.

use std::collections::BTreeMap;

use super::sketch::Sketch;
use super::tokens;
use crate::drawing::axis::{Span, is_flush, union};
use crate::drawing::glyph::Glyph;
use crate::drawing::inset::{Inset, Setting};
use crate::drawing::line::Line;

/// One line of a sketch, which may have a frame round something that appears once.
pub(super) struct Framing<'a> {
    sketch: &'a Sketch,
    board: &'a Span,
    index: usize,
    line: &'a Line,
}

impl<'a> Framing<'a> {
    pub(super) fn new(sketch: &'a Sketch, board: &'a Span, index: usize) -> Framing<'a> {
        let line = &sketch.lines[index];
        Framing {
            sketch,
            board,
            index,
            line,
        }
    }

    /// The line's words as an inset, and the background that they leave.
    /// `None` if there is no background: the line is a caption and no more.
    pub(super) fn lift_words(&self) -> Option<(Inset, Line)> {
        let words = self.words()?;
        if let Some(inside) = self.inside(&words) {
            return Some(self.lift(words, inside));
        }
        // With no frame at its ends, the grid's own lines may still run through it.
        let is_crossed = !self.sketch.is_outer(self.index) || self.is_crossed(&words);
        is_crossed.then(|| self.lift(words.clone(), union(words, self.board.clone())))
    }

    /// The same for a small ornament with no words, as in `+----<*>----+`.
    pub(super) fn lift_ornament(&self) -> Option<(Inset, Line)> {
        let middle = self.board.start.midpoint(self.board.end);
        let inside = self.inside(&(middle..middle))?;
        let fill = self.fill(&inside, &(middle..middle));
        let is_odd = |&at: &usize| *self.line.at(at) != fill && !self.line.at(at).is_bar();
        let ornament = inside.clone().find(is_odd)?..inside.clone().rfind(is_odd)? + 1;
        (ornament.len() * 2 <= inside.len()).then(|| self.lift(ornament, inside))
    }

    /// Whether the first row has the same in `column`, so that it is a wall.
    fn is_wall(&self, column: usize) -> bool {
        let glyph = self.line.at(column);
        !glyph.is_blank() && glyph == self.sketch.lines[self.sketch.down.start].at(column)
    }

    /// From the first word to the last, with their punctuation.
    fn words(&self) -> Option<Span> {
        let mut tokens = tokens::of(self.line);
        let extent = self.line.extent();
        tokens.retain(|token| {
            let is_at_an_end =
                token.columns.start == extent.start || token.columns.end == extent.end;
            let is_frame = token.is_pattern(self.sketch.across)
                || token.columns.clone().all(|column| self.is_wall(column));
            !(is_at_an_end && is_frame)
        });
        let mut words = tokens.first()?.columns.start..tokens.last()?.columns.end;
        let clings = |at: usize, beyond: isize| {
            let glyph = self.line.at(at);
            let is_rule = glyph.is_one_of(".:'\"") && glyph == self.line.beside(at, beyond);
            glyph.is_one_of("!?¡¿.,:;'\"“”‘’()[]@%") && !is_rule && !self.is_wall(at)
        };
        while words.start > 0 && clings(words.start - 1, -1) {
            words.start -= 1;
        }
        while clings(words.end, 1) {
            words.end += 1;
        }
        Some(words)
    }

    /// The columns between the two ends of the line, if those make a frame round `core`.
    fn inside(&self, core: &Span) -> Option<Span> {
        let (extent, span) = (self.line.extent(), self.sketch.across.span());
        let surrounds = extent.start < core.start && core.end < extent.end;
        if !surrounds || extent.start > span.start || extent.end < span.end {
            return None;
        }
        let is_post = |at: usize| self.is_wall(at) || self.line.at(at).is_bar();
        let mut inside = extent.start + 1..extent.end - 1;
        let is_covered = |at: usize| *self.line.at(at) == Glyph::Covered;
        while inside.start < core.start && (is_post(inside.start) || is_covered(inside.start)) {
            inside.start += 1;
        }
        while inside.end > core.end && (is_post(inside.end - 1) || is_covered(inside.end)) {
            inside.end -= 1;
        }

        let is_rule = !self.fill(&inside, core).is_blank();
        let is_flush = is_flush(&extent, self.board, 1);
        let is_joined = |end: usize| {
            let glyph = self.line.at(end);
            self.neighbours().any(|other| {
                let other = other.at(end);
                !other.is_blank() && (is_rule || glyph.is_upright() || glyph == other)
            })
        };
        let is_box = is_joined(extent.start) && is_joined(extent.end - 1);
        (is_box || (is_flush && (is_rule || is_post(extent.start)))).then_some(inside)
    }

    fn neighbours(&self) -> impl Iterator<Item = &Line> {
        let indexes = [self.index.checked_sub(1), Some(self.index + 1)];
        let indexes = indexes.into_iter().flatten();
        indexes.filter_map(|index| self.sketch.lines.get(index))
    }

    /// Whether a line of the grid runs on through this one, beside `words`.
    fn is_crossed(&self, words: &Span) -> bool {
        let inner = self.sketch.inner_neighbour(self.index);
        let is_bar = |at: usize| self.line.at(at).is_bar() && inner.at(at).is_bar();
        let mut columns = self.line.extent();
        columns.any(|at| !words.contains(&at) && self.is_wall(at) && is_bar(at))
    }

    /// What most of `inside` is made of, apart from `core`.
    fn fill(&self, inside: &Span, core: &Span) -> Glyph {
        let mut counts = BTreeMap::new();
        let sides = [inside.start..core.start, core.end..inside.end];
        for glyph in sides.into_iter().flat_map(|side| self.line.within(side)) {
            if !glyph.is_upright() && *glyph != Glyph::Covered {
                *counts.entry(glyph).or_insert(0) += 1_usize;
            }
        }
        // A tie goes to the last, and so not to the blank.
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        commonest.map_or(Glyph::Blank, |(glyph, _)| glyph.clone())
    }

    fn lift(&self, core: Span, inside: Span) -> (Inset, Line) {
        let fill = self.fill(&inside, &core);
        let left = self.trimming((inside.start..core.start).rev(), &fill);
        let right = self.trimming(core.end..inside.end, &fill);
        let mut piece = core.start - left..core.end + right;
        if *self.line.at(piece.start) == Glyph::Covered {
            piece.start += 1;
        }
        let piece = self.line.whole(piece);

        // Under the piece goes what the other squares have in that column.
        let step = self.sketch.across.step;
        let mut by_phase = BTreeMap::new();
        for column in inside.clone().filter(|column| !piece.contains(column)) {
            let glyph = self.line.at(column);
            if !fill.is_blank() || glyph.is_bar() {
                by_phase.insert(column % step, glyph);
            }
        }
        let under = |column: usize| match (by_phase.get(&(column % step)), &fill) {
            (Some(&glyph), _) => glyph.clone(),
            (None, Glyph::Wide(_)) if (column - piece.start) % 2 == 1 => Glyph::Covered,
            (None, _) => fill.clone(),
        };
        let mut background = self.line.clone();
        background.put(piece.start, piece.clone().map(under));
        let inset = Inset {
            line: self.index,
            start: piece.start,
            glyphs: self.line.copy(piece),
            setting: Setting::Framed(inside),
        };
        (inset, background)
    }

    /// How many of `columns` hold a title's trimming, like the `[ ` of `--[ Ada ]--`.
    fn trimming(&self, columns: impl Iterator<Item = usize>, fill: &Glyph) -> usize {
        let glyphs = columns.map(|column| self.line.at(column));
        if !fill.is_blank() {
            return glyphs.take_while(|&glyph| glyph != fill).count();
        }
        let mut taken = 0;
        for (index, glyph) in glyphs.enumerate() {
            if glyph.is_bar() || index > taken + 1 {
                break;
            } else if !glyph.is_blank() {
                taken = index + 1;
            }
        }
        taken
    }
}
