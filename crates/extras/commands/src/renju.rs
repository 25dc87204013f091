//! What `rules` says of renju, beyond its sentences.

use std::io;

use game::Screen;
use skins::RendererExt;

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
