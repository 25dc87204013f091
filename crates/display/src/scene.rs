use std::fmt::{self, Write};
use std::ops::Range;

use board::{Board, Outcome};
use square::{Mark, Place};
use unicode_width::UnicodeWidthStr;

use crate::{Cell, Colour, Emphasis, Labels, Marker};

/// The room there is for a board, in characters. `None`, the default, is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// How long a line may be.
    pub width: Option<usize>,
    /// How many lines can be seen at once.
    pub height: Option<usize>,
}

/// What a [`Skin`](crate::Skin) is asked to draw: a board, as rows of [`Cell`]s.
///
/// A simple skin needs only [`Scene::rows`] and [`Scene::row`]. The fields are public so
/// that a skin which wraps another can hand it a changed copy.
#[derive(Clone)]
pub struct Scene<'a> {
    /// The whole board.
    pub board: &'a Board,
    /// The columns of it to draw.
    pub columns: Range<usize>,
    /// The marker of each seat, in order.
    pub markers: &'a [Marker],
    /// What the empty squares show.
    pub labels: Labels,
    /// What stands above the column at an x, if the columns are named.
    pub column_name: Option<fn(usize) -> String>,
    /// Whether each row has its number before it.
    pub names_rows: bool,
    /// Whether row 1 is at the bottom.
    pub counts_rows_up: bool,
    /// Whether there is colour.
    pub colour: Colour,
    /// Whether a winning line stands out.
    pub shows_win: bool,
    /// The room that there is.
    pub window: Window,
}

impl<'a> Scene<'a> {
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

    /// What stands for `mark`; `?` if its seat was given no marker.
    pub fn marker(&self, mark: Mark) -> &'a str {
        self.markers
            .get(mark.seat())
            .map_or("?", |marker| &marker.0)
    }

    /// The width of the widest marker in this game: 1 for `X`, 2 for `❌`.
    pub fn marker_width(&self) -> usize {
        let mut widest = 1;
        for mark in self.board.rules().marks() {
            widest = widest.max(self.marker(mark).width());
        }
        widest
    }

    /// The width of the widest text that a cell can hold, without brackets.
    pub fn text_width(&self) -> usize {
        let label_width = self.labels.width(self.board.size());
        label_width.max(self.marker_width())
    }

    /// What starts a line, if the rows are named: the number of `row`, or as many spaces.
    pub fn margin(&self, row: Option<usize>) -> String {
        if !self.names_rows {
            return String::new();
        }
        let name = match row {
            Some(y) if self.counts_rows_up => (self.rows().end - y).to_string(),
            Some(y) => Place::new(0, y).row_name(),
            None => String::new(),
        };
        // `>width$` pads on the left, up to the width of the last row's number.
        let width = self.board.size().far_corner().row_name().len();
        format!("{name:>width$} ")
    }

    /// Writes the line of column letters, if the columns are named. They are centred
    /// over the first `slot`, and then every `step` characters.
    pub fn write_letters(
        &self,
        out: &mut dyn Write,
        slot: Range<usize>,
        step: usize,
    ) -> fmt::Result {
        let Some(column_name) = self.column_name else {
            return Ok(());
        };
        let mut line = String::new();
        for (count, x) in self.columns().enumerate() {
            let name = column_name(x);
            let start = slot.start + count * step + slot.len().saturating_sub(name.len()) / 2;
            line += &" ".repeat(start.saturating_sub(line.len()));
            line += &name;
        }
        writeln!(out, "{}{line}", self.margin(None))
    }

    fn cell(&self, place: Place) -> Cell {
        let mark = self.board.mark_at(place);
        let text = match mark {
            Some(mark) => self.marker(mark).to_owned(),
            None => self.labels.text(place, self.board.size()),
        };
        Cell {
            place,
            mark,
            text,
            emphasis: self.emphasis(place),
            colour: self.colour,
        }
    }

    /// Why `place` stands out, if it does. A winning move is the last too, so order matters.
    pub fn emphasis(&self, place: Place) -> Option<Emphasis> {
        if let Some(Outcome::Won(win)) = self.board.outcome()
            && self.shows_win
            && win.places().contains(&place)
        {
            Some(Emphasis::Winning)
        } else if self.board.next_removal() == Some(place) {
            Some(Emphasis::NextRemoval)
        } else if self.board.moves().last() == Some(&place) {
            Some(Emphasis::LastMove)
        } else {
            None
        }
    }
}
