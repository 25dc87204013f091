//! Filling in fields such as `{name1}`, so that whatever is drawn round them keeps its shape.
//!
//! A line is cut at its posts into cells, and each cell into gaps and phrases. The gaps give
//! and take. If that is not enough the cell grows, on every line of its box, and where the
//! window stops that, a name is cut short.
//!
//! ```text
//! | {name1} ....... {score1} |    ->    | Ada .................. 2 |
//! ```

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::plan::Plan;
use super::stretch::Stretch;
use crate::drawing::anchor::Anchor;
use crate::drawing::axis::{Span, union};
use crate::drawing::glyph::Glyph;
use crate::drawing::inset::{Inset, Setting};
use crate::drawing::line::Line;

/// A gap shrinks to so many columns at the least.
const NARROWEST_GAP: usize = 2;

/// A field is cut to one of these widths: the widest that fits.
const CUTS: Span = 2..100;

/// The part of a line between two posts.
struct Cell<'a> {
    line: &'a Line,
    span: Span,
    plan: &'a Plan,
}

/// The lines of `block` with their fields filled in, and how much wider that has made it.
pub(super) fn filled(block: &[Inset], stretch: &Stretch) -> (Vec<Inset>, usize) {
    let (mut insets, plan, drawing) = (block.to_vec(), &stretch.plan, stretch.drawing);
    if !block.iter().any(Inset::has_fields) {
        return (insets, 0);
    } else if let Setting::Framed(inside) = &block[0].setting {
        let (line, grown) = (&in_frame(&block[0], inside), stretch.across(inside));
        let glyphs = cell(line, inside.clone(), plan).laid_out(&grown, Anchor::Centre);
        let is_own = |it: &Glyph| *it != Glyph::Slot;
        insets[0].start = grown.start + glyphs.iter().position(is_own).unwrap_or(0);
        insets[0].glyphs = glyphs.into_iter().filter(is_own).collect();
        insets[0].setting = Setting::Placed;
        return (insets, 0);
    }
    let extents = block.iter().map(Inset::columns);
    let whole = extents.fold(block[0].columns(), union);
    let lines = Vec::from_iter(block.iter().map(|it| in_frame(it, &(0..0))));
    let cells = |index: usize| cells(&lines, index, &whole, plan);

    let is_walled = |it: &Inset| drawing.lines[it.line].width() > it.start;
    let taken = match block[0].setting {
        Setting::Free(_) => whole.len(),
        _ if whole.start < drawing.across.start || block.iter().any(is_walled) => usize::MAX,
        _ => stretch.right(whole.end),
    };
    // The columns that are put in before each post.
    let mut seams = BTreeMap::new();
    let mut spare = plan.room.unwrap_or(usize::MAX).saturating_sub(taken);
    for cell in (0..lines.len()).flat_map(cells) {
        let extra = seams.entry(cell.span.end).or_insert(0);
        let lacking = cell.needed(None).saturating_sub(cell.span.len() + *extra);
        (*extra, spare) = (*extra + lacking.min(spare), spare.saturating_sub(lacking));
    }
    let moved = |column: usize| column + seams.range(..=column).map(|it| it.1).sum::<usize>();
    let anchor = match block[0].setting {
        Setting::Free(_) if block.len() == 1 => Anchor::of(&whole, &drawing.board),
        _ => Anchor::Left,
    };
    for (index, inset) in insets.iter_mut().enumerate() {
        let (mut glyphs, mut done) = (Vec::new(), whole.start);
        for cell in cells(index) {
            glyphs.extend(lines[index].copy(done..cell.span.start));
            done = cell.span.end;
            glyphs.extend(cell.laid_out(&(whole.start + glyphs.len()..moved(done)), anchor));
        }
        (inset.start, inset.glyphs) = (whole.start, glyphs);
    }
    (insets, moved(whole.end) - whole.end)
}

/// How many columns `inset` needs between the two sides of its frame.
pub(super) fn needed_in_frame(inset: &Inset, inside: &Span, plan: &Plan) -> usize {
    cell(&in_frame(inset, inside), inside.clone(), plan).needed(None)
}

/// `inset` alone on a line. Slots stand for the rest of `frame`, which shows through.
fn in_frame(inset: &Inset, frame: &Span) -> Line {
    let mut line = Line::default();
    line.fill(frame.clone(), &Glyph::Slot);
    line.put(inset.start, inset.glyphs.clone());
    line
}

/// The cells of one of the `lines` of a block. A post is a bar, or the side of a box.
fn cells<'a>(lines: &'a [Line], index: usize, whole: &Span, plan: &'a Plan) -> Vec<Cell<'a>> {
    let (line, mut cells, mut start) = (&lines[index], Vec::new(), whole.start);
    let is_stroke = |it: &Glyph| !it.is_alphanumeric() && !it.is_blank();
    let is_drawn = |it: &Line, at| is_stroke(it.at(it.whole(at..at).start));
    let near = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
    let is_side = |at| is_drawn(line, at) && near.iter().filter(|it| is_drawn(it, at)).count() > 1;
    let ends = [line.extent().start, line.width() - 1];
    let is_boxed = ends.into_iter().all(is_side);
    let is_post = |at: &usize| line.at(*at).is_bar() || (is_boxed && ends.contains(at));
    for at in line.extent().filter(is_post) {
        let post = line.whole(at..at + 1);
        cells.push(cell(line, start..post.start.max(start), plan));
        start = post.end;
    }
    cells.push(cell(line, start..whole.end, plan));
    cells
}

fn cell<'a>(line: &'a Line, span: Span, plan: &'a Plan) -> Cell<'a> {
    Cell { line, span, plan }
}

impl Cell<'_> {
    /// Each gap, and the phrase after it. The last phrase is empty, and the first gap may be.
    fn parts(&self) -> Vec<(Span, Span)> {
        let (line, start, end) = (self.line, self.span.start, self.span.end);
        let is_run = |from: usize| (from..from + 3).all(|at| line.at(at) == line.at(at + 1));
        let is_filler = |at: usize| match line.at(at) {
            it if it.is_level() || matches!(it, Glyph::Blank | Glyph::Slot) => true,
            it @ Glyph::Narrow(_) if !it.is_alphanumeric() => (at.max(3) - 3..=at).any(is_run),
            _ => false,
        };
        let mut parts = vec![(start..start, start..start)];
        for run in Vec::from_iter(start..end).chunk_by(|&a, &b| is_filler(a) == is_filler(b)) {
            let (run, last) = (run[0]..run[0] + run.len(), parts.len() - 1);
            let is_long = run.clone().skip(1).any(|at| line.at(at) == line.at(at - 1));
            match is_filler(run.start) && (is_long || run.start == start || run.end == end) {
                true => parts.push((run.clone(), run.end..run.end)),
                false => parts[last].1.end = run.end,
            }
        }
        if !parts[parts.len() - 1].1.is_empty() {
            parts.push((end..end, end..end));
        }
        parts
    }

    /// `phrase` with its fields cut to a width, or else at their widest.
    fn text(&self, phrase: &Span, cut: Option<usize>) -> String {
        let text = |glyph: &Glyph| match (self.plan.fields.get(glyph.text()), cut) {
            (Some(field), None) => " ".repeat(field.widest),
            (Some(field), Some(cut)) if field.text.width() <= cut => field.text.clone(),
            (Some(field), Some(cut)) => console::truncate_str(&field.text, cut, "…").into_owned(),
            (None, _) if glyph.is_field() => String::new(),
            (None, _) => glyph.text().to_owned(),
        };
        self.line.copy(phrase.clone()).iter().map(text).collect()
    }

    fn needed(&self, cut: Option<usize>) -> usize {
        let width =
            |gap: Span, phrase| gap.len().min(NARROWEST_GAP) + self.text(&phrase, cut).width();
        self.parts().into_iter().map(|it| width(it.0, it.1)).sum()
    }

    /// What it holds when it covers `grown`. A phrase that filled it keeps to `usual`.
    fn laid_out(&self, grown: &Span, usual: Anchor) -> Vec<Glyph> {
        let cut = CUTS.rev().find(|&it| self.needed(Some(it)) <= grown.len());
        let (line, columns, cut) = (self.line, &self.span, cut.or(Some(CUTS.start)));
        let (mut glyphs, mut rest) = (Vec::new(), self.needed(cut));
        for (gap, phrase) in self.parts() {
            let (text, least) = (self.text(&phrase, cut), gap.len().min(NARROWEST_GAP));
            let sides = [phrase.start - columns.start, columns.end - phrase.end];
            let anchor = match sides.map(|gap| gap <= NARROWEST_GAP) {
                [true, true] if !phrase.is_empty() => usual,
                [true, false] => Anchor::Left,
                [_, true] => Anchor::Right,
                [false, false] => Anchor::of(&phrase, columns),
            };
            let start = anchor.start(&phrase, text.width(), [columns, grown]);
            let start = start.min((grown.end + least).saturating_sub(rest));
            let width = start.saturating_sub(grown.start + glyphs.len()).max(least);
            // A gap keeps its two ends, and changes in the middle.
            let (kept, drawn) = (width.min(gap.len()) / 2, line.copy(gap.clone()));
            let middle = drawn.get(gap.len() / 2).unwrap_or(&Glyph::Blank);
            glyphs.extend_from_slice(&drawn[..kept]);
            glyphs.extend(vec![middle.clone(); width - 2 * kept]);
            glyphs.extend_from_slice(&drawn[gap.len() - kept..]);
            glyphs.extend(Line::literal(&text, text.width()));
            rest -= least + text.width();
        }
        glyphs
    }
}
