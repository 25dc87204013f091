//! `tictactoe`, with no subcommand.

use anyhow::Result;
use display::Colour;

use crate::disk::history::HistoryFile;
use crate::session::start::{Opponent, PlayArgs, prepare};
use crate::settings::Looks;
use crate::terminal::Terminal;

pub fn run(
    args: &PlayArgs,
    looks: Looks,
    colour: Colour,
    history: Option<HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let session = prepare(args, Opponent::Usual, looks, colour, history, terminal)?;
    session.play(&args.session, terminal)
}
