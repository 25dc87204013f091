//! One way to read a text as a board, and the drawing that it makes.

use super::{spaced, walled};
use std::ops::Range;

use super::columns::{Columns, Square};
use crate::printed::glyph::is_level;
use crate::printed::line::{Column, Line};
use crate::printed::sign::{self, Sign};

/// The most lines from one row to the next.
const TALLEST_ROW: usize = 8;

/// How many lines that look like rows may lie above the first, or a step below the last.
const MAX_SPARE_LINES: usize = 6;

/// A text, cut up by one guess at its columns.
pub(super) struct Table<'a> {
    pub(super) lines: &'a [Line],
    /// Those of each line.
    pub(super) signs: &'a [Vec<Sign>],
    pub(super) columns: Columns,
    /// For each line, its squares, if it can be a row.
    pub(super) squares: Vec<Option<Vec<Square>>>,
}

/// A [`Table`], and a guess at which of its lines are the rows.
pub(super) struct Reading<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) rows: Vec<usize>,
    pub(super) step: usize,
}

/// The squares of `line`, whose `signs` these are, if it can be a row.
pub(super) fn read_row(columns: &Columns, line: &Line, signs: &[Sign]) -> Option<Vec<Square>> {
    match columns.wall {
        Some(_) => walled::read(columns, line),
        None => spaced::read(columns, line, signs),
    }
}

impl<'a> Table<'a> {
    pub(super) fn new(lines: &'a [Line], signs: &'a [Vec<Sign>], columns: Columns) -> Table<'a> {
        let squares = lines.iter().zip(signs);
        let squares = squares.map(|(line, signs)| read_row(&columns, line, signs));
        Table {
            squares: squares.collect(),
            lines,
            signs,
            columns,
        }
    }

    /// Every even choice of rows that reaches from near the top to near the bottom.
    pub(super) fn readings(&self) -> impl Iterator<Item = Reading<'_>> {
        let can_be_a_row = |line: &usize| self.squares[*line].is_some();
        let mut readings = Vec::new();
        let all = 0..self.lines.len();
        for first in all.clone().filter(can_be_a_row).take(MAX_SPARE_LINES + 1) {
            for step in 1..=TALLEST_ROW {
                let lines = (first..all.end).step_by(step);
                let rows: Vec<usize> = lines.take_while(can_be_a_row).collect();
                // The last two may be a floor and a line of labels.
                for count in rows.len().saturating_sub(2).max(2)..=rows.len() {
                    let (table, rows) = (self, rows[..count].to_vec());
                    readings.push(Reading { table, rows, step });
                }
            }
        }
        readings.into_iter()
    }
}

impl Reading<'_> {
    pub(super) fn row(&self, line: usize) -> &[Square] {
        self.table.squares[line].as_deref().unwrap_or_default()
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = &Square> + Clone {
        self.rows.iter().flat_map(|&line| self.row(line))
    }

    pub(super) fn signs(&self) -> impl Iterator<Item = &Sign> + Clone {
        self.squares().filter_map(Square::sign)
    }

    pub(super) fn has_one_like(&self, square: &Square) -> bool {
        self.squares().any(|own| own.looks_like(square))
    }

    /// The lines from the first row to the last.
    pub(super) fn lines(&self) -> Range<usize> {
        self.rows[0]..self.rows[self.rows.len() - 1] + 1
    }

    /// The columns of the slot of square `x`: where the signs stand, or else the middle.
    pub(super) fn slot(&self, x: isize) -> Range<Column> {
        let columns = &self.table.columns;
        let mut slot: Option<Range<Column>> = None;
        for &line in &self.rows {
            for (square, own) in self.row(line).iter().zip(0..) {
                let Some(sign) = square.sign() else { continue };
                let mut covered = sign.columns.clone();
                if is_level(&sign.text) && covered.len() == 3 {
                    covered = covered.start + 1..covered.end - 1;
                }
                let [start, end] =
                    [covered.start, covered.end].map(|it| it + (x - own) * columns.step);
                slot = Some(slot.map_or(start..end, |it| it.start.min(start)..it.end.max(end)));
            }
        }
        slot.unwrap_or_else(|| {
            let area = columns.area(x);
            let margin = (area.end - area.start - 1) / 2;
            area.start + margin..area.end - margin
        })
    }

    /// Whether its squares have numbers of their own, which are not those that the game gives them.
    pub(super) fn is_renumbered(&self) -> bool {
        let number = |(it, own): (&Square, _)| Some((it.sign()?.text.parse().ok()?, own));
        sign::are_renumbered(&Vec::from_iter(self.squares().zip(1..).filter_map(number)))
    }

    pub(super) fn with_slots(&self) -> Vec<Line> {
        let (mut lines, slot) = (self.table.lines.to_vec(), self.slot(0));
        // Brackets round every sign are part of the board. Round a few, they mark a move.
        let mut squares = self.squares();
        let keeps_brackets = squares.all(|it| it.sign().is_some_and(|sign| sign.is_bracketed));
        for &index in &self.rows {
            let line = &mut lines[index];
            for (square, x) in self.row(index).iter().zip(0..) {
                if let Some(sign) = square.sign().filter(|_| !keeps_brackets) {
                    let beside = [sign.whole.start - 1, sign.whole.end].map(|it| line.glyph(it));
                    let under = if beside.contains(&"_") { "_" } else { " " };
                    line.write(sign.whole.clone(), under);
                }
                let shift = x * self.table.columns.step;
                line.write(slot.start + shift..slot.end + shift, "@");
            }
        }
        lines
    }
}
