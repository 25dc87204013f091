use crate::drawing::line::Line;
use std::iter::repeat_n;

use crate::drawing::definition::Drawing;
use crate::drawing::glyph::Glyph;

/// Columns that are put in beside one column of the drawing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seam {
    pub(super) column: usize,
    pub(super) extra: usize,
    /// What all the seams to its left put in.
    pub(super) earlier: usize,
    /// Whether every square has one like it.
    pub(super) is_in_a_square: bool,
}

/// Adds the glyph of `plain` that is at `seam` to `glyphs`, made wider.
pub(super) fn widen(drawing: &Drawing, plain: &Line, seam: &Seam, glyphs: &mut Vec<Glyph>) {
    let Seam { column, extra, .. } = *seam;
    let beside = |by| plain.beside(column, by);
    let (before, glyph, after) = (beside(-1), beside(0), beside(1));
    let is_hatching = glyph == after && (glyph == before || glyph == beside(2));
    let is_post = glyph.is_one_of("#█Il") && before.is_blank() && after.is_blank();
    let copies = |glyph: &Glyph, count| repeat_n(glyph.clone(), count);

    if matches!(glyph, Glyph::Wide(_) | Glyph::Covered) && !drawing.is_two_by_two() {
        let halves = [glyph, beside(if *glyph == Glyph::Covered { -1 } else { 1 })];
        glyphs.extend(halves.into_iter().cloned().cycle().take(extra + 1));
    } else if matches!(glyph, Glyph::Narrow(_)) && (glyph.is_upright() && !is_hatching || is_post) {
        // The stroke stays single, and what runs up to it is made longer.
        let padding = |it: &Glyph, count| match it {
            Glyph::Narrow(_) if !it.is_upright() && !it.is_alphanumeric() => copies(it, count),
            _ => copies(&Glyph::Blank, count),
        };
        // Over a slot of one column it stays over the mark. Over a wider one it is an edge.
        let is_over_the_mark = drawing.across.size == 1;
        let left = if is_over_the_mark { extra / 2 } else { 0 };
        glyphs.extend(padding(before, left).chain(copies(glyph, 1)));
        glyphs.extend(padding(after, extra - left));
    } else if !seam.is_in_a_square && glyph.is_alphanumeric() && glyph != after {
        // A heading over the rows' labels moves along with them.
        glyphs.extend(copies(&Glyph::Blank, extra).chain(copies(glyph, 1)));
    } else {
        glyphs.extend(copies(glyph, extra + 1));
    }
}

/// Where stretching has parted the halves of a wide character, blanks keep the line in step.
pub(super) fn mended(mut glyphs: Vec<Glyph>) -> Line {
    for at in 0..glyphs.len() {
        let is_whole = match glyphs[at] {
            Glyph::Wide(_) => glyphs.get(at + 1) == Some(&Glyph::Covered),
            Glyph::Covered => at > 0 && matches!(glyphs[at - 1], Glyph::Wide(_)),
            _ => glyphs[at] != Glyph::Slot,
        };
        if !is_whole {
            glyphs[at] = Glyph::Blank;
        }
    }
    Line::of(glyphs)
}
