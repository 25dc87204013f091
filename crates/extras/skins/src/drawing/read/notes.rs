//! Lifting the words that stand to the left or right of the board.

use std::ops::Range;

use super::sketch::Sketch;
use super::tokens::{self, Token};
use crate::drawing::axis::{Span, overlap, union};
use crate::drawing::error::Result;
use crate::drawing::inset::{Inset, Setting};
use crate::drawing::line::Line;

/// The columns on one side of the slots.
struct Margin {
    columns: Span,
    is_left: bool,
    /// Whether each of them has the same frame in it on every row.
    walls: Vec<bool>,
}

pub(super) fn lift(sketch: &mut Sketch) -> Result<Vec<Inset>> {
    let span = sketch.across.span();
    let mut notes = Vec::new();
    for (columns, is_left) in [(0..span.start, true), (span.end..sketch.width(), false)] {
        let margin = Margin::new(sketch, columns, is_left);
        margin.refuse_numbers(sketch)?;
        for (line, columns, setting) in margin.notes(sketch) {
            notes.push(Inset {
                line,
                start: columns.start,
                glyphs: sketch.lines[line].cut(columns),
                setting,
            });
        }
    }
    Ok(notes)
}

/// The first line of each row of slots, or the line `offset` below it.
fn rows(sketch: &Sketch, offset: usize) -> impl Iterator<Item = &Line> {
    let lines = sketch.lines[sketch.down.span()].iter();
    lines.skip(offset).step_by(sketch.down.step)
}

fn has_title(line: &Line, sketch: &Sketch) -> bool {
    let mut tokens = tokens::of(line).into_iter();
    tokens.any(|it| overlap(&it.columns, &sketch.across.span()) && !it.is_pattern(sketch.across))
}

/// A line, the columns of a note in it, and its setting.
type Note = (usize, Span, Setting);

impl Margin {
    fn new(sketch: &Sketch, columns: Span, is_left: bool) -> Margin {
        let first = &sketch.lines[sketch.down.start];
        let is_in_all = |at| rows(sketch, 0).all(|row| row.at(at) == first.at(at));
        let walls = (0..first.width()).map(|at| !first.at(at).is_blank() && is_in_all(at));
        let mut walls = Vec::from_iter(walls);
        for token in tokens::of(first) {
            if token.is_word(sketch.across) {
                walls[token.columns].fill(false);
            }
        }
        Margin {
            columns,
            is_left,
            walls,
        }
    }

    fn is_wall(&self, column: usize) -> bool {
        self.walls.get(column) == Some(&true)
    }

    /// The tokens of `line` in this margin, but for those that are part of a frame.
    fn tokens(&self, line: &Line) -> Vec<Token> {
        let mut tokens = tokens::of(line);
        tokens.retain(|Token { columns, .. }| {
            self.columns.contains(&columns.start)
                && columns.end <= self.columns.end
                && !columns.clone().all(|column| self.is_wall(column))
        });
        tokens
    }

    /// Numbers beside every row that are not row labels, such as a key to the
    /// squares, would be wrong on any other board.
    fn refuse_numbers(&self, sketch: &Sketch) -> Result<()> {
        let all: Vec<Vec<Token>> = rows(sketch, 0).map(|row| self.tokens(row)).collect();
        let has_number = |tokens: &Vec<Token>| tokens.iter().any(Token::is_number);
        let has_no_more = |tokens: &Vec<Token>| tokens.iter().all(Token::is_number);
        let counts = all[0] != all[1] && all.iter().flatten().any(Token::is_a_count);
        if counts && all.iter().all(has_number) && all.iter().any(has_no_more) {
            return Err(sketch.miscount(sketch.down.start, &all[0][0].text));
        }
        Ok(())
    }

    fn notes(&self, sketch: &Sketch) -> Vec<Note> {
        let has_word = |tokens: &[Token]| tokens.iter().any(|it| it.is_word(sketch.across));
        let mut beside_rows = Vec::new();
        for offset in 0..sketch.down.step {
            let all: Vec<Vec<Token>> = rows(sketch, offset).map(|it| self.tokens(it)).collect();
            // What every row has, like the `Row` of `Row 1`, belongs to the rows.
            if all.len() == 1 || all.iter().any(|tokens| *tokens != all[0]) {
                let lines = (sketch.down.start + offset..).step_by(sketch.down.step);
                beside_rows.extend(lines.zip(all));
            }
        }
        if !beside_rows.iter().any(|(_, tokens)| has_word(tokens)) {
            beside_rows.clear();
        }
        let mut notes = Vec::new();
        for (line, tokens) in beside_rows {
            let columns = self.extent(&sketch.lines[line], &tokens);
            notes.extend(columns.map(|columns| (line, columns, Setting::Side)));
        }

        let panel = notes.iter().map(|note| note.1.clone()).reduce(union);
        if let Some(notes) = self.beyond_a_gutter(sketch, panel.as_ref()) {
            return notes;
        }
        for index in sketch.outer_lines().concat() {
            let line = &sketch.lines[index];
            let tokens = self.tokens(line);
            let Some(columns) = self.extent(line, &tokens).filter(|_| has_word(&tokens)) else {
                continue;
            };
            let span = sketch.across.span();
            let is_by_the_board = line.within(span.clone()).iter().any(|it| !it.is_blank());
            let is_in_a_title = has_title(line, sketch);
            let is_in_panel = panel.as_ref().is_some_and(|it| overlap(it, &columns));
            if is_in_panel && (!is_in_a_title || self.stands_apart(line, &columns)) {
                notes.push((index, columns, Setting::Side));
            } else if is_by_the_board && !is_in_a_title {
                notes.push((index, columns, Setting::Corner));
            }
        }
        notes.sort_by_key(|note| note.0);
        notes
    }

    /// Two blank columns from top to bottom part the board from a panel, or a
    /// picture, that is no part of it. All of that is lifted, its box included.
    fn beyond_a_gutter(&self, sketch: &Sketch, words: Option<&Span>) -> Option<Vec<Note>> {
        let mut is_inked = vec![false; sketch.width() + 1];
        for (index, line) in sketch.lines.iter().enumerate() {
            if !sketch.is_outer(index) || !has_title(line, sketch) {
                for column in line.extent() {
                    is_inked[column] |= !line.at(column).is_blank();
                }
            }
        }
        let is_gutter = |&at: &usize| !is_inked[at] && !is_inked[at + 1];
        let Range { start, end } = self.columns;
        let gutter = match (words, self.is_left) {
            (Some(words), true) => (words.end..end.saturating_sub(1)).find(is_gutter)?,
            (Some(words), false) => (start..words.start.saturating_sub(1)).rfind(is_gutter)?,
            (None, true) => (start..end.saturating_sub(1)).rfind(is_gutter)?,
            (None, false) => (start..end).find(is_gutter)?,
        };
        let beyond = match self.is_left {
            true => start..gutter,
            false => gutter + 2..end,
        };

        // With no words, only three rows can show that it does not go with the rows.
        let first = sketch.lines[sketch.down.start].within(beyond.clone());
        let varies = rows(sketch, 0).any(|row| row.within(beyond.clone()) != first);
        if words.is_none() && !(varies && sketch.down.count > 2) {
            return None;
        }
        let mut notes = Vec::new();
        for (index, line) in sketch.lines.iter().enumerate() {
            let mut columns = beyond.start..beyond.end.min(line.width());
            let is_apart = line.at(gutter).is_blank() && line.at(gutter + 1).is_blank();
            let is_inked = |&at: &usize| !line.at(at).is_blank();
            if let Some(first) = columns.find(is_inked).filter(|_| is_apart) {
                let last = columns.rfind(is_inked).unwrap_or(first);
                notes.push((index, first..last + 1, Setting::Side));
            }
        }
        Some(notes)
    }

    fn stands_apart(&self, line: &Line, note: &Span) -> bool {
        let is_clear = |edge, by: [isize; 2]| by.iter().all(|&by| line.beside(edge, by).is_blank());
        match self.is_left {
            true => is_clear(note.end, [0, 1]),
            false => is_clear(note.start, [-1, -2]),
        }
    }

    /// The columns of `tokens` and of the punctuation that goes with them.
    fn extent(&self, line: &Line, tokens: &[Token]) -> Option<Span> {
        let words = tokens.first()?.columns.start..tokens.last()?.columns.end;
        let leftwards = (self.columns.start..words.start).rev();
        let rightwards = words.end..self.columns.end.min(line.width());
        let left = self.reach(line, leftwards, self.is_left);
        let right = self.reach(line, rightwards, !self.is_left);
        Some(line.whole(words.start - left..words.end + right))
    }

    /// How many of `columns` a note takes. Away from the board that is everything up to a wall,
    /// and towards it only what a blank parts from the board.
    fn reach(&self, line: &Line, columns: impl Iterator<Item = usize>, is_away: bool) -> usize {
        let open = columns.take_while(|&column| !self.is_wall(column));
        let blanks = Vec::from_iter(open.map(|column| line.at(column).is_blank()));
        let last = |is_blank| blanks.iter().rposition(|it| *it == is_blank);
        let gap = blanks.windows(2).position(|pair| pair == [true, true]);
        match is_away {
            true => last(false).map_or(0, |inked| inked + 1),
            false => gap.or(last(true)).unwrap_or(0),
        }
    }
}
