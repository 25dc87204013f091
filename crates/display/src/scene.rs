use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::ops::Range;

use board::{Board, Outcome};
use square::Place;
use unicode_width::UnicodeWidthStr;

use crate::{Cell, Emphasis, Labels, Renderer, Window};

/// What a [`Skin`](crate::Skin) is asked to draw: a board, or a band of its
/// columns, as rows of [`Cell`]s.
#[derive(Clone)]
pub struct Scene<'a> {
    board: &'a Board,
    renderer: &'a Renderer,
    winning: BTreeSet<Place>,
    pub(crate) labels: &'a Labels,
    pub(crate) columns: Range<usize>,
    pub(crate) window: Window,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(board: &'a Board, renderer: &'a Renderer, window: Window) -> Scene<'a> {
        let winning = match board.outcome() {
            Some(Outcome::Won(win)) => win.places(),
            _ => BTreeSet::new(),
        };
        Scene {
            board,
            renderer,
            winning,
            columns: 0..board.size().width(),
            labels: renderer.labels.on(board.size()),
            window,
        }
    }

    /// The whole board that the scene shows.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// The columns to draw.
    pub fn columns(&self) -> Range<usize> {
        self.columns.clone()
    }

    /// The rows to draw.
    pub fn rows(&self) -> Range<usize> {
        0..self.board.size().height()
    }

    /// The cells of row `y`, left to right.
    pub fn row(&self, y: usize) -> impl Iterator<Item = Cell> {
        self.columns().map(move |x| self.cell(Place::new(x, y)))
    }

    /// The width of the widest text that a cell can hold, without brackets.
    pub fn text_width(&self) -> usize {
        self.marker_width()
            .max(self.labels.width(self.board.size()))
    }

    /// What starts a line: the number of `row`, or as many spaces for a line
    /// between rows. Empty unless the labels are coordinates.
    pub fn margin(&self, row: Option<usize>) -> String {
        if !self.has_coordinates() {
            return String::new();
        }
        let width = self.board.size().far_corner().row_name().len();
        let name = row.map(|y| Place::new(0, y).row_name());
        format!("{:>width$} ", name.unwrap_or_default())
    }

    /// Writes the line of column letters, if the labels are coordinates. They
    /// are centred over the first `slot`, and then every `step` characters.
    pub fn write_letters(
        &self,
        out: &mut dyn Write,
        slot: Range<usize>,
        step: usize,
    ) -> fmt::Result {
        if !self.has_coordinates() {
            return Ok(());
        }
        let mut line = String::new();
        for (index, x) in self.columns().enumerate() {
            let name = Place::new(x, 0).column_name();
            let start = slot.start + index * step + slot.len().saturating_sub(name.len()) / 2;
            line += &" ".repeat(start.saturating_sub(line.len()));
            line += &name;
        }
        writeln!(out, "{}{line}", self.margin(None))
    }

    fn cell(&self, place: Place) -> Cell {
        let mark = self.board.mark_at(place);
        let text = match mark {
            Some(mark) => self.renderer.marker(mark).to_owned(),
            None => self.labels.text(place, self.board.size()),
        };
        let emphasis = if self.winning.contains(&place) {
            Some(Emphasis::Winning)
        } else {
            (self.board.moves().last() == Some(&place)).then_some(Emphasis::LastMove)
        };
        Cell {
            place,
            mark,
            text,
            emphasis,
            colour: self.renderer.colour,
        }
    }

    pub(crate) fn marker_width(&self) -> usize {
        let marks = self.board.rules().marks();
        let widths = marks.map(|mark| self.renderer.marker(mark).width());
        widths.fold(1, usize::max)
    }

    pub(crate) fn has_coordinates(&self) -> bool {
        !matches!(self.labels, Labels::Numbers | Labels::None)
    }
}
