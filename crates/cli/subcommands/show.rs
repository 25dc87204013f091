//! `tictactoe show`

use anyhow::Result;
use display::Colour;

use crate::args::ShowArgs;
use crate::position::window;
use crate::terminal::Terminal;

pub fn run(args: &ShowArgs, colour: Colour, terminal: &mut Terminal) -> Result<()> {
    let position = args.position.position(&args.seats.players)?;
    let look = &args.look;
    let renderer = look
        .skin
        .renderer(position.table(), look.labels.into(), colour)?;
    let picture = renderer.draw(position.board(), window(terminal))?;
    Ok(terminal.show_picture(&picture)?)
}
