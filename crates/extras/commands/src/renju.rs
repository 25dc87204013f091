//! What is said at the prompt of exact five and renju, and of no other variant.

use std::io;

use game::{Event, Extension, Screen, Session};
use skins::RendererExt;
use variants::{Known, RenjuBoard, RulesExt};

const TERMS: [&str; 2] = [
    "A four is one move from five. An open three is one move from a four that has room at both ends.",
    "A stone that joins two in a row and two in a column, with room all round, makes two open threes.",
];

const DOUBLE_THREE: &str = "
  . . . . . .
  . . . X . .
  . . . X . .
  . X X ! . .
  . . . . . .
  . . . . . .

";

/// Says who has which colour, since that changes with each round.
pub(crate) struct Colours;

impl Extension for Colours {
    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        let (rules, black) = (session.current().rules(), session.current().board().black());
        let has_colours = (rules.is(Known::Exact) || rules.is(Known::Renju)) && rules.seats() == 2;
        if has_colours && matches!(event, Event::Greeted | Event::NewRound(_)) {
            let white = rules.mark_after(black, 1);
            session.announce(|it| {
                format!(
                    "{} is Black, and {} is White.",
                    it.name(black),
                    it.name(white)
                )
            })?;
        }
        Ok(())
    }
}

/// The rest of the answer to `rules`.
pub(crate) fn explain_renju(screen: &mut Screen) -> io::Result<()> {
    let is_spoken = screen.renderer().is_spoken();
    let console = screen.console();
    TERMS.iter().try_for_each(|it| console.say(it))?;
    if !is_spoken {
        console.show(DOUBLE_THREE)?;
    }
    console.say("The game marks each forbidden square, and stops you from playing there.")
}
