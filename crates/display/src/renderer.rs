use std::fmt;

use board::Board;
use square::Place;

use crate::{BuiltIn, Colour, Labels, Marker, Scene, Skin, Window};

/// A drawn board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Whole lines, each with its line end.
    pub text: String,
}

/// Draws boards. It holds every choice about how they look.
///
/// Rust has no optional arguments. So a renderer starts with the usual choices, and each
/// `with_` method takes it, changes one thing, and hands it back.
#[derive(Clone)]
pub struct Renderer {
    markers: Vec<Marker>,
    skin_name: String,
    skin: Box<dyn Skin>,
    labels: Labels,
    colour: Colour,
}

impl Renderer {
    /// Draws with these markers, one a seat, in the classic skin and without colour.
    pub fn new(markers: Vec<Marker>) -> Renderer {
        Renderer {
            markers,
            skin_name: BuiltIn::CLASSIC.name().to_owned(),
            skin: BuiltIn::CLASSIC.skin(),
            labels: Labels::Auto,
            colour: Colour::Off,
        }
    }

    /// Draws in `skin`, which goes by `name`.
    pub fn with_skin(mut self, name: &str, skin: Box<dyn Skin>) -> Renderer {
        self.skin_name = name.to_owned();
        self.skin = skin;
        self
    }

    /// Draws with these markers, one a seat.
    pub fn with_markers(self, markers: Vec<Marker>) -> Renderer {
        Renderer { markers, ..self }
    }

    /// Names the squares in this way.
    pub fn with_labels(self, labels: Labels) -> Renderer {
        Renderer { labels, ..self }
    }

    /// Turns colour on or off.
    pub fn with_colour(self, colour: Colour) -> Renderer {
        Renderer { colour, ..self }
    }

    /// The skin that it draws in.
    pub fn skin(&self) -> &dyn Skin {
        self.skin.as_ref()
    }

    /// What that skin goes by.
    pub fn skin_name(&self) -> &str {
        &self.skin_name
    }

    /// All that its skin is told, to draw `board`.
    pub fn scene<'a>(&'a self, board: &'a Board, window: Window) -> Scene<'a> {
        let has_coordinates = self.labels.are_coordinates(board.size());
        Scene {
            board,
            columns: 0..board.size().width(),
            markers: &self.markers,
            labels: self.labels.clone(),
            column_name: has_coordinates.then_some(|x| Place::new(x, 0).column_name()),
            names_rows: has_coordinates,
            counts_rows_up: false,
            colour: self.colour,
            shows_win: true,
            window,
        }
    }

    /// Draws `board`, with no spaces at the ends of the lines. It fails if the skin does.
    pub fn draw(&self, board: &Board, window: Window) -> Result<Picture, fmt::Error> {
        let mut untrimmed = String::new();
        self.skin.draw(&self.scene(board, window), &mut untrimmed)?;
        let mut text = String::new();
        for line in untrimmed.lines() {
            text += line.trim_end();
            text += "\n";
        }
        Ok(Picture { text })
    }
}
