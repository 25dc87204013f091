//! `--player`, `--level` and `--name`: who sits at the table.

use anyhow::{Context, Result, bail};
use clap::Args;
use game::{Name, Table};
use seats::{Kind, Level, SeatChoice};

use super::values;

#[derive(Args)]
pub struct SeatArgs {
    /// Once for each seat, 2 to 6, or for one human against --level. KIND is human, a level or program
    #[arg(long = "player", value_name = "KIND[:NAME[:MARKER]]")]
    pub players: Vec<SeatChoice>,
}

// The usual game: one human against one computer.
#[derive(Args)]
pub struct DuelArgs {
    /// Your opponent: 1 to 10, easy, medium, hard, expert or auto [default: expert]
    #[arg(long, value_parser = values::level)]
    pub level: Option<Kind>,
    /// Your name, in a game against --level
    #[arg(long)]
    pub name: Option<Name>,
}

/// The players of `--player`. One human, or nobody, means a human and a computer of `level`.
pub fn table(players: &[SeatChoice], level: Option<Kind>) -> Result<Table> {
    let opponent = SeatChoice::of_kind(level.unwrap_or(Kind::Computer(Level::Expert)));
    let seated = match players {
        [] => vec![SeatChoice::of_kind(Kind::Human), opponent],
        [human] if human.kind == Kind::Human => vec![human.clone(), opponent],
        [program] if program.kind == Kind::Program => vec![program.clone(), opponent],
        [computer] => bail!(
            "--player: a game takes 2 to 6 players, not 1; to play against {0}, give --level {0}",
            computer.kind
        ),
        _ if level.is_some() => bail!(
            "--level cannot be used with a --player for each seat; give the level there, like --player easy"
        ),
        _ => players.to_vec(),
    };
    SeatChoice::table(&seated).context("--player")
}
