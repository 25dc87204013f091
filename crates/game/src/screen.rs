use std::io;

use board::Board;
use display::{Renderer, Skin, TooLarge, Window};
use player::{Console, Naming};
use square::Place;

/// A console and a renderer together: it puts boards in front of people.
pub(crate) struct Screen<'a> {
    pub(crate) console: &'a mut dyn Console,
    pub(crate) renderer: Renderer,
    pub(crate) is_quiet: bool,
    has_told_of_bands: bool,
}

impl<'a> Screen<'a> {
    pub(crate) fn new(console: &'a mut dyn Console, renderer: Renderer) -> Screen<'a> {
        Screen {
            console,
            renderer,
            is_quiet: false,
            has_told_of_bands: false,
        }
    }

    pub(crate) fn say(&mut self, text: &str) -> io::Result<()> {
        self.console.say(text)
    }

    pub(crate) fn apologise(&mut self, cause: &dyn std::fmt::Display) -> io::Result<()> {
        self.say(&format!("Sorry, {cause}."))
    }

    pub(crate) fn draw_unless_quiet(&mut self, board: &Board) -> io::Result<()> {
        if self.is_quiet {
            Ok(())
        } else {
            self.draw(board)
        }
    }

    pub(crate) fn draw(&mut self, board: &Board) -> io::Result<()> {
        let picture = match self.renderer.draw(board, self.window()) {
            Ok(picture) => picture,
            Err(error) => return self.apologise(&error),
        };
        self.console.show(&format!("\n{}\n", picture.text))?;
        if picture.is_banded && !self.has_told_of_bands {
            self.has_told_of_bands = true;
            self.say("The board is cut into bands to fit. The smallest skins are: skin compact, skin words.")?;
        }
        Ok(())
    }

    /// Tries `skin` on a clone first, so that a failure leaves the old one.
    pub(crate) fn change_skin(
        &mut self,
        name: &str,
        skin: Box<dyn Skin>,
        board: &Board,
    ) -> Result<(), TooLarge> {
        let changed = self.renderer.clone().with_skin(name, skin);
        changed.draw(board, self.window())?;
        self.renderer = changed;
        Ok(())
    }

    pub(crate) fn skin_name(&self, board: &Board) -> String {
        self.renderer.skin_name(board, self.window())
    }

    pub(crate) fn naming(&self, board: &Board) -> Naming {
        if self.renderer.numbers_squares(board.size()) {
            Naming::Numbers
        } else {
            Naming::Coordinates
        }
    }

    /// `b2`, or `b2 (5)` where the squares are numbered.
    pub(crate) fn name_of(&self, place: Place, board: &Board) -> String {
        match self.naming(board) {
            Naming::Numbers => format!("{place} ({})", board.size().number_of(place)),
            _ => place.to_string(),
        }
    }

    /// Asked for each time, since a window can be resized.
    fn window(&self) -> Window {
        Window {
            width: self.console.width(),
            height: self.console.height(),
        }
    }
}
