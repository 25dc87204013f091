use std::io;

use board::Board;
use display::{Picture, Renderer, Window};
use player::{Console, Naming};

use crate::{Announcer, Match};

/// A function that decides what a screen calls the players and the squares of a match.
// `for<'m>` says that the announcer borrows from the match, and not from the screen.
pub type MakeAnnouncer = for<'m> fn(&Screen, &'m Match) -> Announcer<'m>;

/// A console and a renderer together: it puts boards in front of people.
pub struct Screen<'a> {
    console: &'a mut dyn Console,
    renderer: Renderer,
    // The `with_` methods of `Game` set these.
    pub(crate) is_quiet: bool,
    pub(crate) make_announcer: MakeAnnouncer,
}

impl<'a> Screen<'a> {
    /// Draws on `console` with `renderer`.
    pub fn new(console: &'a mut dyn Console, renderer: Renderer) -> Screen<'a> {
        Screen {
            console,
            renderer,
            is_quiet: false,
            make_announcer: plain_announcer,
        }
    }

    /// The way to the keyboard and the screen.
    pub fn console(&mut self) -> &mut dyn Console {
        self.console
    }

    /// What it draws with.
    pub fn renderer(&self) -> &Renderer {
        &self.renderer
    }

    /// Draws with `renderer` from now on.
    pub fn set_renderer(&mut self, renderer: Renderer) {
        self.renderer = renderer;
    }

    /// Whether boards are drawn only when somebody asks for one.
    pub fn is_quiet(&self) -> bool {
        self.is_quiet
    }

    /// Whether somebody is watching and typing.
    pub fn is_terminal(&self) -> bool {
        self.console.is_terminal()
    }

    /// The room that there is now.
    pub fn window(&self) -> Window {
        Window {
            width: self.console.width(),
            height: self.console.height(),
        }
    }

    /// Draws `board`, with a blank line above and below unless that would push it off the top.
    pub fn draw(&mut self, board: &Board) -> io::Result<()> {
        let Ok(Picture { text }) = self.renderer.draw(board, self.window()) else {
            return self.console.refuse("this skin cannot draw this board");
        };
        match self.console.height() {
            Some(height) if text.lines().count() + 2 > height => self.console.show(&text),
            Some(_) | None => self.console.show(&format!("\n{text}\n")),
        }
    }

    /// Makes the sentences about `current` for this screen.
    pub fn announcer<'m>(&self, current: &'m Match) -> Announcer<'m> {
        (self.make_announcer)(self, current)
    }

    pub(crate) fn show(&mut self, current: &Match) -> io::Result<()> {
        let markers = current.table().markers(); // Other players may have sat down.
        self.renderer = self.renderer.clone().with_markers(markers);
        if self.is_quiet {
            return Ok(());
        }
        self.draw(current.board())
    }
}

/// It calls the squares by their numbers only if the picture shows those.
fn plain_announcer<'m>(screen: &Screen, current: &'m Match) -> Announcer<'m> {
    let scene = screen.renderer.scene(current.board(), screen.window());
    let naming = match scene.labels.are_numbers(scene.board.size()) {
        true => Naming::Numbers,
        false => Naming::Coordinates,
    };
    Announcer {
        current,
        table: current.table().clone(),
        notation: Box::new(naming),
    }
}
