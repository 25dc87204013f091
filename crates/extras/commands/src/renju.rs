//! What is said at the prompt of exact five and renju, and of no other variant.

use std::io;

use game::{Announcer, Event, Extension, Next, Screen, Session};
use seats::swap2::Swap2;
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
#[derive(Default)]
pub(crate) struct Colours {
    is_untold: bool,
}

impl Extension for Colours {
    fn notice(&mut self, event: Event, _session: &mut Session) -> io::Result<()> {
        self.is_untold |= matches!(event, Event::Greeted | Event::Clearing);
        Ok(())
    }

    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        let rules = session.current().rules();
        let has_colours = (rules.is(Known::Exact) || rules.is(Known::Renju)) && rules.seats() == 2;
        let is_known = match Swap2::of(session.current()) {
            Some(opening) => opening.is_chosen,
            None => has_colours,
        };
        if is_known && std::mem::take(&mut self.is_untold) {
            session.announce(colours)?;
        }
        self.is_untold |= !is_known;
        Ok(None)
    }
}

/// `Ada is Black, and Bo is White.`
fn colours(announcer: &Announcer) -> String {
    let black = announcer.current.board().black();
    let white = announcer.current.rules().mark_after(black, 1);
    let [black, white] = [black, white].map(|mark| announcer.name(mark));
    format!("{black} is Black, and {white} is White.")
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
