use std::fmt::Display;
use std::io;

use board::Board;
use display::{Renderer, Window};
use player::{Console, Naming};

const BANDS: &str =
    "Cut into bands to fit. The smallest drawing is skin compact; or try skin words.";

/// A console and a renderer together: it puts boards in front of people.
pub(crate) struct Screen<'a> {
    pub(crate) console: &'a mut dyn Console,
    pub(crate) renderer: Renderer,
    pub(crate) is_quiet: bool,
    pub(crate) has_told_of_bands: bool,
}

impl Screen<'_> {
    pub(crate) fn say(&mut self, text: &str) -> io::Result<()> {
        self.console.say(text)
    }

    pub(crate) fn apologise(&mut self, cause: &dyn Display) -> io::Result<()> {
        self.say(&format!("Sorry, {cause}."))
    }

    pub(crate) fn draw_unless_quiet(&mut self, board: &Board) -> io::Result<()> {
        match self.is_quiet {
            true => Ok(()),
            false => self.draw(board),
        }
    }

    pub(crate) fn draw(&mut self, board: &Board) -> io::Result<()> {
        let picture = match self.renderer.draw(board, self.window()) {
            Ok(picture) => picture,
            Err(error) => return self.apologise(&error),
        };
        let room = self.console.height().unwrap_or(usize::MAX);
        let is_snug = picture.text.lines().count() + 2 > room;
        let gap = if is_snug { "" } else { "\n" };
        self.console.show(&format!("{gap}{}{gap}", picture.text))?;
        if picture.is_banded && !self.has_told_of_bands {
            self.has_told_of_bands = true;
            self.say(BANDS)?;
        }
        Ok(())
    }

    pub(crate) fn naming(&self, board: &Board) -> Naming {
        match self.renderer.numbers_squares(board.size()) {
            true => Naming::Numbers,
            false => Naming::Coordinates,
        }
    }

    /// Asked for each time, since a window can be resized.
    pub(crate) fn window(&self) -> Window {
        let (width, height) = (self.console.width(), self.console.height());
        Window { width, height }
    }
}
