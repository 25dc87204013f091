use std::iter::repeat_n;

use crate::drawing::Drawing;
use crate::drawing::line::Glyph;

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
pub(super) fn widen<'a>(
    drawing: &Drawing,
    plain: &[&'a Glyph],
    seam: &Seam,
    glyphs: &mut Vec<&'a Glyph>,
) {
    let Seam { column, extra, .. } = *seam;
    let beside = |by| {
        let glyph = column.checked_add_signed(by).and_then(|at| plain.get(at));
        glyph.copied().unwrap_or(&Glyph::Blank)
    };
    let (before, glyph, after) = (beside(-1), beside(0), beside(1));
    let is_hatching = glyph == after && (glyph == before || glyph == beside(2));
    let is_post = glyph.is_one_of("#█Il") && before.is_blank() && after.is_blank();

    if matches!(glyph, Glyph::Wide(_) | Glyph::Covered) && !drawing.is_two_by_two() {
        let other_half = if *glyph == Glyph::Covered {
            before
        } else {
            after
        };
        glyphs.extend([glyph, other_half].into_iter().cycle().take(extra + 1));
    } else if matches!(glyph, Glyph::Narrow(_)) && (glyph.is_upright() && !is_hatching || is_post) {
        // The stroke stays single, and what runs up to it is made longer.
        let padding = |neighbour: &'a Glyph| match neighbour {
            Glyph::Narrow(_) if !neighbour.is_upright() && !neighbour.is_alphanumeric() => {
                neighbour
            }
            _ => &Glyph::Blank,
        };
        // Over a slot of one column it stays over the mark. Over a wider one it is an edge.
        let left = if drawing.across.size == 1 {
            extra / 2
        } else {
            0
        };
        glyphs.extend(repeat_n(padding(before), left));
        glyphs.push(glyph);
        glyphs.extend(repeat_n(padding(after), extra - left));
    } else if !seam.is_in_a_square && glyph.is_alphanumeric() && glyph != after {
        // A heading over the rows' labels moves along with them.
        glyphs.extend(repeat_n(&Glyph::Blank, extra));
        glyphs.push(glyph);
    } else {
        glyphs.extend(repeat_n(glyph, extra + 1));
    }
}
