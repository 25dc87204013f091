//! Checks on the lines between, above and below the rows.

use crate::printed::find::columns::{Square, all_signs};
use crate::printed::find::reading::{Reading, read_row};
use crate::printed::glyph::{is_bar, is_blank, is_level, is_mark, is_ruling};
use crate::printed::sign::{self, Sign};

/// What a line between two rows is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Filler {
    /// The walls go on through it, and make the square taller: `|   |`.
    Headroom,
    /// The same, and it ends the square: `|___|`.
    Floor,
    /// A rule, or a blank line.
    Rule,
}

impl Reading<'_> {
    fn other_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.table.lines.len()).filter(|line| !self.rows.contains(line))
    }

    pub(super) fn leaves_no_row_out(&self) -> bool {
        let is_no_row = |line: usize| match &self.table.squares[line] {
            Some(squares) => self.is_spare(line, squares),
            None => self.lines().contains(&line) || !self.is_a_crooked_row(line),
        };
        self.other_lines().all(is_no_row)
    }

    /// How many lines outside the rows `line` is.
    fn distance(&self, line: usize) -> usize {
        let lines = self.lines();
        lines.start.saturating_sub(line) + (line + 1).saturating_sub(lines.end)
    }

    /// Whether a line that could be a row is something else.
    fn is_spare(&self, line: usize, squares: &[Square]) -> bool {
        let distance = self.distance(line);
        if all_signs(squares).is_some_and(|signs| sign::count(&signs)) {
            return distance > 0;
        }
        if !squares.iter().all(|it| it.looks_like(&squares[0])) {
            return false;
        }
        match &squares[0] {
            Square::Sign(sign) if distance == 0 => is_level(&sign.text),
            // A floor like `= = =`, or arrows over the columns.
            Square::Sign(sign) => !is_mark(&sign.text) && !self.has_one_like(&squares[0]),
            _ => distance < self.step || (distance == self.step && !self.has_one_like(&squares[0])),
        }
    }

    /// Whether `line` is a row that has slipped sideways, or has marks among walls or rules.
    fn is_a_crooked_row(&self, index: usize) -> bool {
        let (line, signs) = (&self.table.lines[index], &self.table.signs[index]);
        if signs.iter().any(Sign::is_a_word) || !sign::labels_along(line).is_empty() {
            return false;
        }
        let is_near = self.distance(index) <= self.step;
        let has_slipped = [-2, -1, 1, 2].into_iter().any(|by| {
            let mut moved = self.table.columns.clone();
            moved.start += by;
            let is_stroke = |it: &Square| it.sign().is_some_and(|sign| is_ruling(&sign.text));
            read_row(&moved, line, signs).is_some_and(|row| {
                let is_rule = row.iter().all(|it| is_stroke(it) || *it == Square::Floor);
                row.iter().any(|it| self.has_one_like(it)) || (is_near && !is_rule)
            })
        });
        let glyphs = || line.inked().map(|column| line.over(column));
        let is_more_than_marks = glyphs().any(|it| !is_blank(it) && !is_mark(it));
        has_slipped || (is_near && is_more_than_marks && signs.iter().any(|it| is_mark(&it.text)))
    }

    pub(super) fn has_even_gaps(&self) -> bool {
        let gap = |pair: &[usize]| (pair[0] + 1..pair[1]).map(|it| self.filler(it)).collect();
        let gaps: Option<Vec<Vec<Filler>>> = self.rows.windows(2).map(gap).collect();
        let Some(gaps) = gaps.filter(|gaps| gaps.iter().all(|gap| *gap == gaps[0])) else {
            return false;
        };
        let gap = &gaps[0];
        let is_headroom = |it: &&Filler| **it == Filler::Headroom;
        let below = gap.iter().take_while(is_headroom).count();
        let above = gap[below..].iter().rev().take_while(is_headroom).count();
        let divider = &gap[below..gap.len() - above];

        if divider.is_empty() {
            // Nothing but their own signs and floors tells the rows from the headroom.
            let (_, upper) = self.rows.split_last().unwrap_or((&0, &[]));
            let has = |rows: &[usize], it| rows.iter().any(|&row| self.row(row).contains(it));
            let has_floors = has(&self.rows, &Square::Floor);
            let is_marked_out = !has(upper, &Square::Blank);
            return match gap.is_empty() {
                true => is_marked_out || !has_floors,
                false => is_marked_out && self.signs().next().is_some(),
            };
        }
        // With no sign to go by, a slot is on the middle line of its square.
        let below = below + usize::from(divider[0] == Filler::Floor);
        let is_placed = self.signs().next().is_some() || below == above || below == above + 1;
        is_placed && !divider.contains(&Filler::Headroom)
    }

    /// `None` if the line has something of the game in it.
    fn filler(&self, index: usize) -> Option<Filler> {
        match self.table.squares[index].as_deref() {
            Some([Square::Blank | Square::CornerNumber, ..]) => return Some(Filler::Headroom),
            Some([Square::Floor, ..]) => return Some(Filler::Floor),
            _ => {}
        }
        let (line, columns) = (&self.table.lines[index], &self.table.columns);
        let is_plain = columns.span().all(|column| is_ruling(line.glyph(column)));
        // Any ornament will do, if every square has it and it is not a row of signs.
        let (span, slot) = (columns.span(), self.slot(0));
        let is_clear = |column| is_blank(line.over(column)) || is_bar(line.over(column));
        let is_a_sign = !is_clear(slot.start) && is_clear(slot.start - 1) && is_clear(slot.end);
        let is_pattern = columns.wall.is_some()
            && !is_a_sign
            && (span.start.max(0)..span.end - columns.step - 1)
                .all(|column| line.glyph(column) == line.glyph(column + columns.step));
        (is_plain || is_pattern).then_some(Filler::Rule)
    }

    fn column_labels(&self) -> impl Iterator<Item = Vec<Sign>> {
        let outer = self.other_lines().filter(|&line| self.distance(line) > 0);
        let is_of_a_square = |&line: &usize| self.row(line).contains(&Square::CornerNumber);
        let labels = outer.filter(move |line| !is_of_a_square(line));
        let labels = labels.map(|line| sign::labels_along(&self.table.lines[line]));
        labels.filter(|labels| !labels.is_empty())
    }

    pub(super) fn has_column_labels(&self) -> bool {
        self.column_labels().next().is_some()
    }

    /// Whether each line of labels has one for each column, and they are not a key to the squares.
    pub(super) fn agrees_with_its_labels(&self) -> bool {
        let labels: Vec<Vec<Sign>> = self.column_labels().collect();
        // One more may stand in the corner, over the labels of the rows.
        let (count, first) = (self.table.columns.count, self.slot(0));
        let has_corner = |it: &[Sign]| it.len() == count + 1 && it[1].columns.start == first.start;
        labels.iter().all(|it| it.len() == count || has_corner(it)) && !sign::make_a_key(&labels)
    }
}
