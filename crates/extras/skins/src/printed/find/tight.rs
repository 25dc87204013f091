//! Boards with nothing at all between their squares: `X.O`, `⚪🔴⚪`.
//!
//! Slots that touch would be one slot, so a column is put in between.

use std::ops::Range;

use crate::printed::glyph::{is_alphanumeric, is_empty_sign, is_level, is_mark};
use crate::printed::line::{Column, Line};
use crate::printed::sign::Sign;

const SMALLEST_SIDE: usize = 3;

/// `lines` with their squares apart, if some lines in a row are all squares in the same columns.
pub(super) fn spread(lines: &[Line]) -> Option<Vec<Line>> {
    let runs: Vec<Option<Range<Column>>> = lines.iter().map(longest_run).collect();
    let blocks = runs.chunk_by(PartialEq::eq).filter(|it| it[0].is_some());
    let block = blocks.max_by_key(|block| block.len())?;
    let squares = block[0].clone().filter(|_| block.len() >= SMALLEST_SIDE)?;

    // Words of one length, one above another, are no board.
    let rows = lines.iter().zip(&runs).filter(|(_, run)| **run == block[0]);
    let glyphs = rows.flat_map(|(line, _)| squares.clone().map(|column| line.over(column)));
    let is_usual = |glyph: &&str| {
        is_mark(glyph) || is_empty_sign(glyph) || glyph.starts_with(char::is_numeric)
    };
    let (usual, others): (Vec<&str>, Vec<&str>) = glyphs.partition(is_usual);
    if usual.len() <= 2 * others.len() {
        return None;
    }

    let spread = |(line, run): (&Line, &Option<Range<Column>>)| {
        let is_title = Sign::all(line).iter().any(|sign| {
            let is_labels = sign.columns == squares;
            sign.is_a_word() && !is_labels && sign.columns.start < squares.end
        });
        if *run != block[0] && is_title {
            return line.clone();
        }
        // A rule stays whole, but in a row a dash is an empty square.
        let is_rule = *run != block[0] || "+┌└".contains(line.glyph(squares.start - 1));
        let mut text = line.text(0..squares.start + 1);
        for column in squares.start + 1..line.end() {
            let (before, glyph) = (line.over(column - 1), line.glyph(column));
            if column < squares.end && !glyph.is_empty() {
                let is_stroke = is_rule && is_level(glyph) && before == glyph;
                text += if is_stroke { glyph } else { " " };
            }
            text += glyph;
        }
        Line::read(&text)
    };
    Some(lines.iter().zip(&runs).map(spread).collect())
}

/// The longest stretch of `line` that is all marks, empty signs, letters and digits.
fn longest_run(line: &Line) -> Option<Range<Column>> {
    let is_square = |glyph: &str| is_mark(glyph) || is_empty_sign(glyph) || is_alphanumeric(glyph);
    let starts = (0..line.end()).filter(|&column| !is_square(line.over(column - 1)));
    let runs = starts.map(|start| start..line.run_end(start, is_square));
    runs.max_by_key(Range::len)
        .filter(|run| run.len() >= SMALLEST_SIDE)
}
