//! `tictactoe show`

use anyhow::{Context, Result};
use clap::Args;
use display::Colour;
use files::saved::{self, SavedGame};
use player::Console;

use crate::disk::history::HistoryFile;
use crate::options::looks::{LookArgs, for_match};
use crate::options::position::PositionArgs;
use crate::options::rounds::LastArgs;
use crate::options::seats::SeatArgs;
use crate::terminal::Terminal;

#[derive(Args)]
pub struct ShowArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub last: LastArgs,
    #[command(flatten)]
    pub seats: SeatArgs,
    #[command(flatten)]
    pub look: LookArgs,
    /// Print the round as SGF, for other programs of five in a row
    #[arg(long)]
    pub sgf: bool,
}

pub fn run(
    args: &ShowArgs,
    colour: Colour,
    history: Option<&HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let opened = args.last.open(
        &args.position,
        &args.seats.players,
        args.look.skin.rows_from,
        history,
    )?;
    let position = opened.played;
    if args.sgf {
        let sgf = saved::to_sgf(&SavedGame::of(&position), opened.verdict).context("--sgf")?;
        return Ok(terminal.show(&sgf)?);
    }
    let renderer = for_match(args.look.renderer(position.table(), colour)?, &position);
    Ok(terminal.show_board(position.board(), &renderer)?)
}
