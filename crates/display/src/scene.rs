use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};
use std::ops::Range;

use board::{Board, Outcome, Size};
use square::Place;
use unicode_width::UnicodeWidthStr;

use crate::{Cell, Colour, Emphasis, Renderer};

/// Up to here, a number in each square is quicker than a letter and a number.
const MOST_NUMBERED: usize = 16;

/// How the squares are named on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Labels {
    /// Numbers on small boards, coordinates on the rest.
    #[default]
    Auto,
    /// Each empty square shows its number.
    Numbers,
    /// Letters and numbers run along the edges, and empty squares are dots.
    Coordinates,
    /// Nothing but the marks.
    None,
}

impl Labels {
    /// What this comes to on a board of `size`: anything but `Auto`.
    pub(crate) fn on(self, size: Size) -> Labels {
        match self {
            Labels::Auto if size.area() <= MOST_NUMBERED => Labels::Numbers,
            Labels::Auto => Labels::Coordinates,
            chosen => chosen,
        }
    }
}

/// What a [`Skin`](crate::Skin) is asked to draw: a board, or a band of its
/// columns, as rows of [`Cell`]s.
#[derive(Clone)]
pub struct Scene<'a> {
    board: &'a Board,
    renderer: &'a Renderer,
    notes: &'a BTreeMap<Place, String>,
    winning: BTreeSet<Place>,
    pub(crate) columns: Range<usize>,
    colour: Colour,
    pub(crate) width_limit: Option<usize>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        board: &'a Board,
        renderer: &'a Renderer,
        notes: &'a BTreeMap<Place, String>,
        width_limit: Option<usize>,
    ) -> Scene<'a> {
        let winning = match board.outcome() {
            Some(Outcome::Won(win)) => win.places(),
            _ => BTreeSet::new(),
        };
        Scene {
            board,
            renderer,
            notes,
            winning,
            columns: 0..board.size().width(),
            colour: renderer.colour,
            width_limit,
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
        let last_label = self.label(self.board.size().far_corner());
        let notes = self.notes.values().map(|note| note.width());
        notes.fold(last_label.width().max(self.marker_width()), usize::max)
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

    /// For measuring: colour codes would count as width.
    pub(crate) fn without_colour(&self) -> Scene<'a> {
        let colour = Colour::Off;
        Scene {
            colour,
            ..self.clone()
        }
    }

    fn cell(&self, place: Place) -> Cell {
        let mark = self.board.mark_at(place);
        let text = match mark {
            Some(mark) => self.renderer.marker(mark).to_owned(),
            None => self.note(place).unwrap_or_else(|| self.label(place)),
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
            colour: self.colour,
        }
    }

    pub(crate) fn note(&self, place: Place) -> Option<String> {
        self.notes.get(&place).cloned()
    }

    pub(crate) fn marker_width(&self) -> usize {
        let marks = self.board.rules().marks();
        let widths = marks.map(|mark| self.renderer.marker(mark).width());
        widths.fold(1, usize::max)
    }

    pub(crate) fn has_coordinates(&self) -> bool {
        self.renderer.labels.on(self.board.size()) == Labels::Coordinates
    }

    fn label(&self, place: Place) -> String {
        match self.renderer.labels.on(self.board.size()) {
            Labels::Numbers => self.board.size().number_of(place).to_string(),
            Labels::Coordinates => ".".to_owned(),
            Labels::Auto | Labels::None => String::new(),
        }
    }
}
