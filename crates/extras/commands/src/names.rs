//! What a screen calls the players and the squares. A pipe gets the plain names, which
//! scripts rely on.

use display::{Renderer, Window};
use std::any::Any;

use board::Board;
use game::{Announcer, Match, Screen, Table};
use player::Naming;
use seats::guest::SketchSkin;
use skins::RendererExt;
use variants::{MovesBy, RulesExt};

use crate::grammar::YOU;
use crate::typing::Typing;

pub(crate) fn announcer<'m>(screen: &Screen, current: &'m Match) -> Announcer<'m> {
    Announcer {
        current,
        table: table_at(screen, current),
        notation: Box::new(typing_at(screen, current.board())),
    }
}

/// Squares are called by their numbers only if the picture shows those.
pub fn typing_at(screen: &Screen, board: &Board) -> Typing {
    let renderer = screen.renderer();
    let sketch = (renderer.skin() as &dyn Any).downcast_ref::<SketchSkin>();
    let reads_names_out =
        screen.is_terminal() && renderer.is_spoken() && board.rules().moves_by() == MovesBy::Square;
    Typing {
        naming: match renderer.shows_numbers(board, screen.window()) && !reads_names_out {
            true => Naming::Numbers,
            false => Naming::Coordinates,
        },
        rows_from: sketch.map_or_else(|| renderer.rows_from(), |sketch| sketch.rows_from),
        has_one_name: screen.is_terminal(),
    }
}

/// The table of `current`. On a terminal, one person and one computer with no names of their
/// own are You and Computer. Other such seats go by the skin's names for its sides, such as `Red`.
pub fn table_at(screen: &Screen, current: &Match) -> Table {
    match screen.is_terminal() {
        true => Viewer::at(screen).table(current),
        false => current.table().clone(),
    }
}

/// As much of a screen as decides those names.
pub(crate) struct Viewer {
    pub(crate) renderer: Renderer,
    window: Window,
    is_terminal: bool,
}

impl Viewer {
    pub(crate) fn at(screen: &Screen) -> Viewer {
        Viewer {
            renderer: screen.renderer().clone(),
            window: screen.window(),
            is_terminal: screen.is_terminal(),
        }
    }

    pub(crate) fn table(&self, current: &Match) -> Table {
        let mut seats = current.table().seats().to_vec();
        if !self.is_terminal || !seats.iter().any(|seat| seat.is_unnamed()) {
            return current.table().clone();
        }
        let names = match (&current.people()[..], &seats::computers(current)[..]) {
            (&[person], [_]) if seats.len() == 2 => {
                let name = |mark| Some(if mark == person { YOU } else { "Computer" }.to_owned());
                current.rules().marks().map(name).collect()
            }
            // Those change hands.
            _ if crate::colours::has_colours(current) => Vec::new(),
            _ => self.renderer.side_names(current.board(), self.window),
        };
        for (seat, name) in seats.iter_mut().zip(names) {
            if let Some(Ok(name)) = name.filter(|_| seat.is_unnamed()).map(|it| it.parse()) {
                seat.name = name;
            }
        }
        // If somebody really is called Red, the table refuses a second.
        Table::new(seats).unwrap_or_else(|_| current.table().clone())
    }
}
