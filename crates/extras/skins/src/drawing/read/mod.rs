//! Taking a picture apart, or saying why it cannot be stretched.

mod background;
mod fields;
mod frames;
mod labels;
mod notes;
mod slots;
mod titles;
mod tokens;

use std::ops::Range;

use crate::drawing::axis::{Axis, overlap, union};
use crate::drawing::inset::{Inset, Setting};
use crate::drawing::label::Label;
use crate::drawing::line::Line;
use crate::drawing::looks::Looks;
use crate::drawing::{Drawing, DrawingError};
use text::excerpt;

/// A picture being taken apart. Each step lifts something off its lines.
struct Sketch {
    lines: Vec<Line>,
    across: Axis,
    down: Axis,
    /// The number that the first line has in its file.
    first_number: usize,
}

/// Reads a picture whose first line is line `first_number` of its file.
pub(crate) fn picture(text: &str, first_number: usize) -> Result<Drawing, DrawingError> {
    let numbered = text.lines().zip(first_number..);
    let lines = numbered.map(|(line, number)| Line::read(line, number));
    let mut lines = lines.collect::<Result<Vec<_>, _>>()?;
    // Blank lines around the drawing are not part of it.
    while lines.pop_if(|line| line.is_blank()).is_some() {}
    let above = lines.iter().take_while(|line| line.is_blank()).count();
    lines.drain(..above);

    let mut sketch = slots::find(lines, first_number + above)?;
    let labels = labels::lift(&mut sketch)?;
    let mut insets = notes::lift(&mut sketch)?;
    let board = sketch.board();
    insets.extend(titles::lift(&mut sketch)?);
    for inset in &mut insets {
        keep_clear_of_labels(inset, &labels, &sketch)?;
    }

    let last_square = (sketch.across.count - 1) * sketch.across.step;
    let label_ends = labels.iter().map(|label| {
        if label.numbering.goes_across() {
            label.field.end + last_square
        } else {
            label.field.end
        }
    });
    Ok(Drawing {
        repeats: background::across(&sketch)?,
        rows: background::down(&sketch)?,
        width: label_ends.fold(sketch.width(), usize::max),
        lines: sketch.lines,
        across: sketch.across,
        down: sketch.down,
        board,
        labels,
        insets,
        looks: Looks::default(),
    })
}

/// Words on a line of labels stay at the edge that they were drawn by. Among
/// the labels they would hide some, on one board or another.
fn keep_clear_of_labels(
    inset: &mut Inset,
    labels: &[Label],
    sketch: &Sketch,
) -> Result<(), DrawingError> {
    let mut sharing = labels
        .iter()
        .filter(|label| label.row_on(inset.line, sketch.down).is_some());
    let Some(label) = sharing.find(|label| label.numbering.goes_across()) else {
        return Ok(());
    };
    let last_square = (sketch.across.count - 1) * sketch.across.step;
    let labelled = label.columns.start..label.columns.end + last_square;
    if overlap(&inset.columns(), &union(labelled, sketch.across.span())) {
        let words = excerpt(inset.text().trim());
        return Err(DrawingError::WordAmongSquares(
            sketch.number(inset.line),
            words,
        ));
    }
    if inset.setting != Setting::Side {
        inset.setting = Setting::Corner;
    }
    Ok(())
}

impl Sketch {
    fn number(&self, line: usize) -> usize {
        self.first_number + line
    }

    /// There is always a column after the last slot, for a bracket.
    fn width(&self) -> usize {
        let widths = self.lines.iter().map(Line::width);
        widths.fold(self.across.span().end + 1, usize::max)
    }

    /// The columns that the rows, and the lines between them, cover.
    fn board(&self) -> Range<usize> {
        let inner = self.lines[self.down.span()].iter();
        let extents = inner.filter(|line| !line.is_blank()).map(Line::extent);
        extents.fold(self.across.span(), union)
    }

    /// Whether `line` is above the first row of slots or below the last.
    fn is_outer(&self, line: usize) -> bool {
        !self.down.span().contains(&line)
    }

    fn has_slots(&self, line: usize) -> bool {
        self.down.slot_at(line).is_some()
    }

    /// The lines above the slots and those below, each from the board outwards.
    fn outer_lines(&self) -> [Vec<usize>; 2] {
        let span = self.down.span();
        [
            (0..span.start).rev().collect(),
            (span.end..self.lines.len()).collect(),
        ]
    }

    /// The line next to outer `line`, on the side of the board.
    fn inner_neighbour(&self, line: usize) -> &Line {
        let is_above = line < self.down.start;
        &self.lines[if is_above { line + 1 } else { line - 1 }]
    }
}
