//! Talking and drawing, when the coach goes over a game with somebody.

use std::io;

use display::Labels;
use game::Screen;
use player::Notation;

use super::{Diagram, Passage};
use crate::{draw_unless_quiet, typing_at};

/// Says or draws each of `passages`.
pub fn present(passages: Vec<Passage>, screen: &mut Screen) -> io::Result<()> {
    passages.into_iter().try_for_each(|passage| match passage {
        Passage::Text(text) => screen.console().say(&text),
        Passage::Diagram(diagram) => draw(diagram, screen),
    })
}

pub(super) fn draw(Diagram { board, mut notes }: Diagram, screen: &mut Screen) -> io::Result<()> {
    let (usual, typing) = (screen.renderer().clone(), typing_at(screen, &board));
    if !notes.is_empty() {
        // The sentences round it go on calling the squares by their numbers.
        for place in board
            .free_places()
            .filter(|_| typing.numbers_squares(&board))
        {
            notes
                .entry(place)
                .or_insert_with(|| typing.label(place, &board));
        }
        screen.set_renderer(usual.clone().with_labels(Labels::Notes(notes)));
    }
    let result = draw_unless_quiet(&board, screen);
    screen.set_renderer(usual);
    result
}
