//! Whether a reading explains all that was printed.
//!
//! Here are the checks on the squares themselves. `across` looks to the left
//! and right of them, and `down` at the lines that are not rows.

mod across;
mod down;

use std::collections::{BTreeMap, BTreeSet};

use super::columns::{Square, all_signs};
use super::reading::Reading;
use super::walled;
use crate::printed::glyph::{is_bar, is_crossing, is_empty_sign, is_level, is_mark};
use crate::printed::line::Line;
use crate::printed::sign::{self, Sign};

/// Two marks, an empty square, and one more for a star point or a cursor.
const MAX_KINDS_OF_SIGN: usize = 4;

/// These are always pieces of a wall or a rule.
const NEVER_IN_A_SQUARE: [&str; 3] = [":", "=", "═"];

/// Stones are played on the crossings of boards from this size up.
const SMALLEST_GO_BOARD: usize = 9;

impl Reading<'_> {
    pub(super) fn is_sound(&self) -> bool {
        self.has_the_shape_of_a_board()
            && self.leaves_no_row_out()
            && self.has_even_gaps()
            && self.has_the_signs_of_a_game()
            && self.has_room_for_slots()
            && self.takes_in_no_labels()
            && self.leaves_no_column_out()
            && self.agrees_with_its_labels()
            && self.is_not_the_other_kind_of_board()
    }

    fn has_the_shape_of_a_board(&self) -> bool {
        let (columns, rows) = (self.table.columns.count, self.rows.len());
        let (short, long) = (columns.min(rows), columns.max(rows));
        columns == rows || (short >= 3 && 2 * long <= 3 * short)
    }

    fn has_the_signs_of_a_game(&self) -> bool {
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for sign in self.signs().filter(|sign| !is_crossing(&sign.text)) {
            *uses.entry(&sign.text).or_default() += 1;
        }
        let is_unique = |sign: &&Sign| uses.get(sign.text.as_str()) == Some(&1);
        let unique = self.signs().filter(is_unique);
        let names = unique.clone().filter(|sign| sign.is_a_name()).count();
        // Squares that go by letter have them in order, which `T I C` over `T A C` has not.
        let letters = unique.filter(|sign| !sign.is_a_name() && !is_mark(&sign.text));
        let letters: Vec<&str> = letters.map(|sign| sign.text.as_str()).collect();
        let lettered = letters.len() * usize::from(letters.is_sorted());

        // A program shows all its empty squares in one way.
        let shows_them = names > 2 || self.signs().any(|sign| is_empty_sign(&sign.text));
        let has_blanks = self.squares().any(|square| *square == Square::Blank);
        uses.len() - names - lettered <= MAX_KINDS_OF_SIGN
            && !(shows_them && has_blanks)
            && !uses.keys().any(|sign| NEVER_IN_A_SQUARE.contains(sign))
            && self.squares().all(|square| *square != Square::CornerNumber)
    }

    /// Whether the signs line up, on the page and with a gap between each two.
    fn has_room_for_slots(&self) -> bool {
        let slot = self.slot(0);
        let widest = self.signs().map(|sign| sign.columns.len()).max();
        slot.start >= 0
            && slot.end - slot.start < self.table.columns.step
            && widest.is_none_or(|widest| slot.len() <= widest + 1)
    }

    /// A row or column that counts is labels, unless the squares are all numbered.
    fn takes_in_no_labels(&self) -> bool {
        let lines = self.lines();
        let column = |x: usize| Vec::from_iter(self.rows.iter().map(|&it| &self.row(it)[x]));
        let edges = [
            Vec::from_iter(self.row(lines.start)),
            Vec::from_iter(self.row(lines.end - 1)),
            column(0),
            column(self.table.columns.count - 1),
        ];
        edges.iter().all(|edge| {
            // Where two lines of labels meet, the corner is none of theirs.
            let inner = if edge.len() > 3 { &edge[1..] } else { edge };
            let parts = [&edge[..], inner, &edge[..inner.len()]];
            let signs = parts.iter().filter_map(|it| all_signs(it.iter().copied()));
            let mut counts = signs.filter(|signs| sign::count(signs));
            counts.all(|signs| self.is_numbered_like(&signs))
        })
    }

    /// Whether `edge` is some of the numbers, or letters, of squares that each have their own.
    fn is_numbered_like(&self, edge: &[&Sign]) -> bool {
        let Some(mut names) = all_signs(self.squares()) else {
            return false;
        };
        let is_alike = |sign: &Sign| sign.is_a_name() == edge[0].is_a_name();
        if names.iter().any(|sign| is_empty_sign(&sign.text)) {
            return false;
        }
        names.retain(|sign| is_alike(sign) && !is_mark(&sign.text));
        let distinct = BTreeSet::from_iter(names.iter().map(|sign| &sign.text));
        let is_small_square = self.rows.len() == self.table.columns.count && self.rows.len() <= 4;
        distinct.len() == names.len()
            && edge.iter().all(|sign| is_alike(sign))
            && (names.len() > self.rows.len().max(self.table.columns.count) || is_small_square)
    }

    /// The crossings of a grid could be taken for squares, and `* * *` for walls.
    fn is_not_the_other_kind_of_board(&self) -> bool {
        let (columns, lines) = (&self.table.columns, self.table.lines);
        let between = &lines[self.rows[0] + 1..self.rows[1]];
        let count = columns.count;
        match &columns.wall {
            // The line `-+-+-` is a rule, and not three dashes with walls between them.
            Some(text) if self.signs().next().is_some() => {
                !is_crossing(text) || !self.signs().all(|sign| is_level(&sign.text))
            }
            Some(text) => {
                let wall = columns.area(0).end;
                let meets = |line: &Line| is_crossing(line.glyph(wall)) || text == line.glyph(wall);
                let is_wall = !walled::is_doubtful(text)
                    || NEVER_IN_A_SQUARE.contains(&text.as_str())
                    || between.iter().any(meets);
                // These are the gaps between the lines of 15x15 and 19x19.
                let may_be_go = matches!(count, 14 | 18) && !self.has_column_labels();
                is_wall && !may_be_go
            }
            None => {
                let mut after_first = columns.start + 1..columns.area(1).start;
                let is_joined = after_first.any(|it| is_level(lines[self.rows[0]].glyph(it)));
                let has_bars = between.iter().any(|line| is_bar(line.over(columns.start)));
                let has_stones = self.signs().any(|sign| is_mark(&sign.text))
                    && self.signs().any(|sign| !is_mark(&sign.text));
                let is_go = count >= SMALLEST_GO_BOARD && count == self.rows.len();
                !(has_bars || is_joined) || has_stones || is_go || self.has_column_labels()
            }
        }
    }
}
