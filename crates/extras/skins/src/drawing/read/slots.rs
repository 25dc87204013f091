//! Finding the grid of slots.

use super::sketch::Sketch;
use crate::drawing::axis::{Axis, Span};
use crate::drawing::error::{DrawingError::*, Result};
use crate::drawing::glyph::Glyph;
use crate::drawing::line::Line;

/// A line that has `@` in it.
struct Candidate {
    line: usize,
    runs: Vec<Span>,
    /// Each run touches a letter or a digit, as in `me@example.org`.
    may_be_text: bool,
}

pub(crate) fn find(mut lines: Vec<Line>, first_number: usize) -> Result<Sketch> {
    let candidates = lines.iter().enumerate().filter_map(Candidate::of);
    let candidates: Vec<Candidate> = candidates.collect();
    let model = model(&candidates).ok_or(NoSlots)?;
    let model_number = first_number + model.line;
    let across = model.axis(model_number)?;

    let mut slot_lines = Vec::new();
    for candidate in &candidates {
        let number = first_number + candidate.line;
        let (count, wanted) = (candidate.runs.len(), across.count);
        if candidate.runs == model.runs {
            slot_lines.push(candidate.line);
        } else if candidate.may_be_text && !(model.may_be_text && count == wanted) {
            for run in &candidate.runs {
                lines[candidate.line].fill(run.clone(), &Glyph::Narrow("@".into()));
            }
        } else if count != wanted && count > 1 {
            return Err(UnequalRows(number, count, model_number, wanted));
        } else {
            candidate.check_slots(number)?;
            return Err(Misaligned(number, model_number));
        }
    }
    Ok(Sketch {
        down: rows(&slot_lines, first_number)?,
        lines,
        across,
        first_number,
    })
}

/// The line that the others must match. If every `@` touches a letter, as in
/// `o@o@o`, it is the first of those that have the most.
fn model(candidates: &[Candidate]) -> Option<&Candidate> {
    let sure = candidates.iter().find(|candidate| !candidate.may_be_text);
    let fullest = candidates.iter().rev().max_by_key(|it| it.runs.len());
    sure.or(fullest.filter(|candidate| candidate.runs.len() > 1))
}

impl Candidate {
    fn of((index, line): (usize, &Line)) -> Option<Candidate> {
        let mut runs = Vec::new();
        let mut start = 0;
        for run in line.glyphs().chunk_by(PartialEq::eq) {
            if run[0] == Glyph::Slot {
                runs.push(start..start + run.len());
            }
            start += run.len();
        }
        let is_in_a_word = |run: &Span| {
            line.beside(run.start, -1).is_alphanumeric() || line.at(run.end).is_alphanumeric()
        };
        (!runs.is_empty()).then(|| Candidate {
            line: index,
            may_be_text: runs.iter().all(is_in_a_word),
            runs,
        })
    }

    fn check_slots(&self, number: usize) -> Result<()> {
        if self.runs.len() < 2 {
            Err(SlotCount(number, self.runs.len()))
        } else if self.runs.iter().any(|run| run.len() != self.runs[0].len()) {
            Err(UnequalSlots(number))
        } else {
            Ok(())
        }
    }

    fn axis(&self, number: usize) -> Result<Axis> {
        self.check_slots(number)?;
        let (axis, odd) = evenly(&self.runs);
        odd.map_or(Ok(axis), |_| Err(UnevenColumns(number)))
    }
}

/// Lines that touch are blocks if that leaves at least two rows of them.
fn rows(lines: &[usize], first_number: usize) -> Result<Axis> {
    let touching = lines.chunk_by(|upper, lower| upper + 1 == *lower);
    let mut rows: Vec<_> = touching.map(|it| it[0]..it[0] + it.len()).collect();
    if rows.len() == 1 {
        rows = lines.iter().map(|&line| line..line + 1).collect();
    }
    let number = |row: &Span| first_number + row.start;
    if let [only] = &rows[..] {
        return Err(OneRow(number(only)));
    }
    match evenly(&rows) {
        (axis, None) => Ok(axis),
        (axis, Some(odd)) if odd.len() == axis.size => Err(UnevenRows(number(odd))),
        (_, Some(odd)) => Err(UnequalHeights(number(odd), number(&rows[0]))),
    }
}

/// The axis that the first two `slots` set, and the first slot that is off it.
fn evenly(slots: &[Span]) -> (Axis, Option<&Span>) {
    let step = slots[1].start - slots[0].start;
    let axis = Axis::new(slots[0].clone(), step, slots.len());
    let odd = (0..slots.len()).find(|&index| slots[index] != axis.slot(index));
    (axis, odd.map(|index| &slots[index]))
}
