//! Talking and drawing, when the coach goes over a game with somebody.

use std::io;

use display::Labels;
use game::Screen;
use player::Action;

use super::{Diagram, Passage};
use crate::draw_unless_quiet;

/// Says or draws each of `passages`.
pub fn present(passages: Vec<Passage>, screen: &mut Screen) -> io::Result<()> {
    passages.into_iter().try_for_each(|passage| match passage {
        Passage::Text(text) => screen.console().say(&text),
        Passage::Diagram(diagram) => draw(diagram, screen),
    })
}

pub(super) fn draw(diagram: Diagram, screen: &mut Screen) -> io::Result<()> {
    let usual = screen.renderer().clone();
    if !diagram.notes.is_empty() {
        screen.set_renderer(usual.clone().with_labels(Labels::Notes(diagram.notes)));
    }
    let result = draw_unless_quiet(&diagram.board, screen);
    screen.set_renderer(usual);
    result
}

/// How one stop of a conversation ends.
pub(super) enum Then {
    GoOn,
    Stop,
    /// Something for the game itself was typed.
    Run(Action),
}

/// What was typed, in the words that a review and a retry share.
pub(super) enum Typed {
    Then(Then),
    Other(String),
}

pub(super) fn ask(prompt: &str, screen: &mut Screen) -> io::Result<Typed> {
    let Some(line) = screen.console().ask(prompt)? else {
        return Ok(Typed::Then(Then::Run(Action::Quit)));
    };
    Ok(match line.trim().to_lowercase().as_str() {
        "next" | "skip" => Typed::Then(Then::GoOn),
        "stop" | "done" | "back" => Typed::Then(Then::Stop),
        _ => Typed::Other(line.trim().to_owned()),
    })
}
