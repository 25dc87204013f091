//! What a screen calls the players and the squares.

use std::any::Any;

use board::Board;
use game::{Announcer, Match, Screen, Table};
use player::Naming;
use seats::guest::SketchSkin;
use skins::RendererExt;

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
    Typing {
        naming: match renderer.shows_numbers(board, screen.window()) {
            true => Naming::Numbers,
            false => Naming::Coordinates,
        },
        rows_from: sketch.map_or_else(|| renderer.rows_from(), |sketch| sketch.rows_from),
    }
}

/// The table of `current`, where a seat with no name of its own goes by the skin's
/// name for its side, such as `Red`. A script would not know those names.
pub fn table_at(screen: &Screen, current: &Match) -> Table {
    let mut seats = current.table().seats().to_vec();
    if screen.is_terminal() && seats.iter().any(|seat| seat.is_unnamed()) {
        let sides = screen
            .renderer()
            .side_names(current.board(), screen.window());
        for (seat, side) in seats.iter_mut().zip(sides) {
            if let Some(Ok(name)) = side.filter(|_| seat.is_unnamed()).map(|side| side.parse()) {
                seat.name = name;
            }
        }
    }
    // If somebody really is called Red, the table refuses a second.
    Table::new(seats).unwrap_or_else(|_| current.table().clone())
}
