//! Checks on what lies to the left and right of the squares.

use crate::printed::find::columns::{Columns, Square, all_signs};
use crate::printed::find::reading::{Reading, read_row};
use crate::printed::glyph::{is_bar, is_blank, is_bracket, is_crossing, is_level, is_mark};
use crate::printed::sign::{self, Sign};

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Side {
    /// The square at this end of a row, and which way is out.
    fn end(self, columns: &Columns) -> (isize, isize) {
        match self {
            Side::Left => (0, -1),
            Side::Right => (columns.all().end - 1, 1),
        }
    }
}

impl Reading<'_> {
    pub(super) fn leaves_no_column_out(&self) -> bool {
        let is_closed = |side| !self.goes_on(side) && !self.has_marks_beside(side);
        is_closed(Side::Left) && is_closed(Side::Right) && self.has_cause_for_blank_ends()
    }

    /// Whether there is one more column of squares on `side`.
    fn goes_on(&self, side: Side) -> bool {
        let table = self.table;
        let (end, out) = side.end(&table.columns);
        let wider = match side {
            Side::Left => table.columns.resized(-1, 0),
            Side::Right => table.columns.resized(0, 1),
        };
        let x = side.end(&wider).0.cast_unsigned();
        let square = |&line: &usize| {
            let row = read_row(&wider, &table.lines[line], &table.signs[line])?;
            row.into_iter().nth(x)
        };
        let Some(squares) = Option::<Vec<Square>>::from_iter(self.rows.iter().map(square)) else {
            return false;
        };
        if let Some(signs) = all_signs(&squares) {
            let is_frame = table.columns.wall.is_none()
                && squares.iter().all(|it| it.looks_like(&squares[0]))
                && !is_mark(&signs[0].text)
                && !self.has_one_like(&squares[0]);
            if sign::count(&signs) || is_frame {
                return false;
            }
        }
        let slot = self.slot(end + out);
        let mut signs = squares.iter().filter_map(Square::sign);
        let has_floor = |&line: &usize| table.lines[line].glyph(slot.start) == "_";
        signs.any(|sign| sign.columns.start < slot.end && slot.start < sign.columns.end)
            || self.rows.iter().any(has_floor)
            || self.is_walled_in(end + out, out)
            || self.is_ruled_off(end + out, out)
    }

    /// Whether a rule crosses the wall before square `x`, and goes on for the whole of it.
    fn is_ruled_off(&self, x: isize, out: isize) -> bool {
        let area = self.table.columns.area(x);
        let wall = if out < 0 { area.end } else { area.start - 1 };
        let is_walled = self.table.columns.wall.is_some();
        let mut lines = self.table.lines[self.lines()].iter();
        is_walled
            && lines.any(|line| {
                (is_bar(line.over(wall)) || is_crossing(line.over(wall)))
                    && area.clone().all(|column| is_level(line.over(column)))
            })
    }

    /// Whether square `x` has a wall on its side towards `out`, in every row.
    fn is_walled_in(&self, x: isize, out: isize) -> bool {
        let Some(text) = &self.table.columns.wall else {
            return false;
        };
        let area = self.table.columns.area(x);
        let column = if out < 0 { area.start - 1 } else { area.end };
        self.rows.iter().all(|&line| {
            let glyph = self.table.lines[line].over(column);
            is_bar(glyph) || is_bracket(glyph) || (!is_blank(glyph) && text.contains(glyph))
        })
    }

    /// Marks with no words round them are of a second board, or of squares out of line.
    fn has_marks_beside(&self, side: Side) -> bool {
        let span = self.table.columns.span();
        let is_beside = |sign: &&Sign| match side {
            Side::Left => sign.columns.end <= span.start,
            Side::Right => sign.columns.start >= span.end,
        };
        let beside =
            |&line: &usize| Vec::from_iter(self.table.signs[line].iter().filter(is_beside));
        let margins: Vec<Vec<&Sign>> = self.rows.iter().map(beside).collect();
        let all = margins.concat();
        all.iter().any(|sign| is_mark(&sign.text))
            && !all.iter().any(|sign| sign.is_a_word())
            && !sign::count(&all)
    }

    /// Blank paper past the last wall is a column only if something says so: a
    /// rule or a label that reaches it, or a first column that is just as open.
    fn has_cause_for_blank_ends(&self) -> bool {
        let columns = &self.table.columns;
        let lines = self.lines();
        let near = lines.start.saturating_sub(self.step + 1)..lines.end + self.step + 1;
        let all = self.table.lines.iter().zip(self.table.signs);
        let near = all.take(near.end).skip(near.start);
        let near = near.filter(|(_, signs)| !signs.iter().any(Sign::is_a_word));
        let is_inked = |column| near.clone().any(|(line, _)| !is_blank(line.over(column)));
        let [left, right] = [Side::Left, Side::Right].map(|side| {
            let (x, out) = side.end(columns);
            (self.is_walled_in(x, out), is_inked(self.slot(x).start))
        });
        let has_rules = lines.into_iter().any(|line| {
            self.table.squares[line].is_none() && !self.table.lines[line].inked().is_empty()
        });
        match (left, right) {
            ((true, _), (true, _)) => true,
            // Any two signs with a bar between them would pass for a board this small.
            _ if columns.count == 2 => false,
            ((true, _), (false, is_reached)) | ((false, is_reached), (true, _)) => is_reached,
            // With one square between two walls, the others can only be outside them.
            ((false, left), (false, right)) => left || right || columns.count == 3 || !has_rules,
        }
    }
}
