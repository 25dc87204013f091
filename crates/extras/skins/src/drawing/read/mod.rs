//! Taking a picture apart, or saying why it cannot be stretched.

mod background;
mod frames;
mod labels;
mod notes;
mod room;
mod sketch;
pub(crate) mod slots;
mod titles;
mod tokens;

use super::axis::{Axis, overlap, union};
use super::definition::Drawing;
use super::error::Result;
use super::inset::{Inset, Setting};
use super::label::Label;
use super::line::Line;
pub(crate) use sketch::Sketch;

/// Reads a picture whose first line is line `first_number` of its file.
pub(crate) fn picture(lines: Vec<Line>, first_number: usize) -> Result<Drawing> {
    let (lines, first_number) = Line::checked(lines, first_number)?;
    let mut sketch = slots::find(lines, first_number)?;
    let labels = labels::lift(&mut sketch)?;
    let mut insets = notes::lift(&mut sketch)?;
    let board = sketch.board();
    insets.extend(titles::lift(&mut sketch)?);
    for inset in &mut insets {
        keep_clear_of_labels(inset, &labels, &sketch)?;
    }
    for (index, line) in sketch.lines.iter().enumerate() {
        if let Some(field) = line.glyphs().iter().find(|it| it.is_field()) {
            return Err(sketch.misplaced(index, field.text()));
        }
    }

    let Axis { count, step, .. } = sketch.across;
    let end = |it: &Label| it.room.end + (it.numbering.counts(count, 1).0 - 1) * step;
    Ok(Drawing {
        repeats: background::across(&sketch)?,
        rows: background::down(&sketch)?,
        width: labels.iter().map(end).fold(sketch.width(), usize::max),
        lines: sketch.lines,
        across: sketch.across,
        down: sketch.down,
        board,
        labels,
        insets,
        looks: Default::default(),
    })
}

/// Words on a line of labels stay at the edge that they were drawn by. Among
/// the labels they would hide some, on one board or another.
fn keep_clear_of_labels(inset: &mut Inset, labels: &[Label], sketch: &Sketch) -> Result<()> {
    let mut across = labels.iter().filter(|it| it.numbering.goes_across());
    if let Some(label) = across.find(|it| it.row_on(inset.line, sketch.down).is_some()) {
        let last_square = (sketch.across.count - 1) * sketch.across.step;
        let labelled = label.columns.start..label.columns.end + last_square;
        if overlap(&inset.columns(), &union(labelled, sketch.across.span())) {
            return Err(sketch.misplaced(inset.line, &inset.text()));
        } else if inset.setting != Setting::Side {
            inset.setting = Setting::Corner;
        }
    }
    Ok(())
}
