//! Checking that what is left of a picture repeats, and finding how.

use super::sketch::Sketch;
use crate::drawing::axis::Axis;
use crate::drawing::error::{DrawingError, Result};
use crate::drawing::line::Line;
use crate::drawing::repeat::{Repeat, Sequence};

/// How each line stretches.
pub(super) fn across(sketch: &Sketch) -> Result<Vec<Repeat>> {
    let (across, width, alternates) = (sketch.across, sketch.width(), alternates(sketch));
    let mut repeats = Vec::new();
    for (index, line) in sketch.lines.iter().enumerate() {
        let repeat = match sketch.is_outer(index) {
            _ if across.count == 2 => Some(Repeat::by_square(across)),
            true => of_outer(line, across, width, alternates),
            false => of_inner(line, across, width),
        };
        repeats.push(repeat.ok_or(DrawingError::IrregularLine(sketch.number(index)))?);
    }
    Ok(repeats)
}

/// How the list of lines stretches.
pub(super) fn down(sketch: &Sketch) -> Result<Repeat> {
    let (down, blank) = (sketch.down, Line::default());
    if down.count == 2 {
        return Ok(Repeat::by_square(down));
    }
    let limit = sketch.lines.len().min(down.span().end + down.gap());
    let lines = Sequence::new(&sketch.lines, &blank, down, limit);
    let repeat = lines.alike().or_else(|| lines.alike_in_turn());
    let repeat = repeat.or_else(|| lines.alike_inside());
    repeat.ok_or_else(|| {
        let upper = lines.first_break(down.span(), down.step);
        let number = sketch.number(upper.unwrap_or(down.start));
        DrawingError::IrregularRows(number + down.step, number)
    })
}

/// Whether neighbouring squares differ, as on a chessboard.
pub(super) fn alternates(sketch: &Sketch) -> bool {
    let (across, width) = (sketch.across, sketch.width());
    let mut inner = sketch.lines[sketch.down.span()].iter();
    inner.any(|line| of_inner(line, across, width).is_some_and(|it| it.alternates(across)))
}

fn of_inner(line: &Line, across: Axis, width: usize) -> Option<Repeat> {
    of_outer(line, across, width, true)
        .or_else(|| Sequence::of_line(line, across, width).alike_inside())
}

/// On three columns, one ornament in the middle looks just like squares that
/// take turns. So an outer line alternates only if the squares themselves do.
pub(super) fn of_outer(
    line: &Line,
    across: Axis,
    width: usize,
    alternates: bool,
) -> Option<Repeat> {
    if line.is_blank() {
        return Some(Repeat::by_square(across));
    }
    let glyphs = Sequence::of_line(line, across, width);
    // Such a line has its corners over the end slots, like `.---+---.`.
    let ends_on_slots = across.size == 1 && line.extent() == across.span();
    let has_unlike_ends = line.copy(across.first()) != line.copy(across.last());
    let has_corners = ends_on_slots || has_unlike_ends;
    let inside = || glyphs.alike_inside().filter(|_| has_corners);
    let in_turn = || glyphs.alike_in_turn().filter(|_| alternates);
    let alike = glyphs.motif().or_else(|| glyphs.alike());
    alike.or_else(inside).or_else(in_turn)
}
