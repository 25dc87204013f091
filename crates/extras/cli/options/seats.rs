//! `--player`, `--level` and `--name`: who sits at the table.

use anyhow::{Context, Result, bail};
use clap::Args;
use game::{Name, Table};
use seats::{Kind, SeatChoice};

use super::values;
use crate::terminal::Terminal;

#[derive(Args)]
pub struct SeatArgs {
    /// Once for each seat, 2 to 6, or for one human against --level. KIND is human, a level or program
    #[arg(long = "player", value_name = "KIND[:NAME[:MARKER]]")]
    pub players: Vec<SeatChoice>,
}

// The usual game: one human against one computer.
#[derive(Args)]
pub struct DuelArgs {
    /// Your opponent: 1 to 10, easy, medium, hard, expert or auto [default: auto; in a pipe, expert]
    #[arg(long, value_parser = values::level)]
    pub level: Option<Kind>,
    /// Your name, in a game against --level
    #[arg(long)]
    pub name: Option<Name>,
    /// Only the settings give these.
    #[arg(long = USUAL_PLAYERS, hide = true, num_args = 1..)]
    usual_players: Vec<SeatChoice>,
}

/// The flag that the setting `players` is the default of. `--player` would rule out the two above.
pub const USUAL_PLAYERS: &str = "usual-players";

impl DuelArgs {
    /// The seats of the settings, or else a human and the usual opponent, with `--level` and `--name` applied.
    pub fn seats(&self) -> Vec<SeatChoice> {
        let mut seats = self.usual_players.clone();
        if seats.len() < 2 {
            seats.resize(1, SeatChoice::of_kind(Kind::Human));
            seats.push(SeatChoice::of_kind(usual_opponent()));
        }
        for seat in seats.iter_mut().filter(|_| is_a_duel(&self.usual_players)) {
            match seat.kind {
                Kind::Human => seat.name = self.name.clone().or(seat.name.take()),
                other => seat.kind = self.level.unwrap_or(other),
            }
        }
        seats
    }
}

/// Whether `seats` are one human and one computer, or as much of that as is given.
pub fn is_a_duel(seats: &[SeatChoice]) -> bool {
    let humans = seats.iter().filter(|it| it.kind == Kind::Human).count();
    seats.is_empty() || (seats.len() <= 2 && humans == 1)
}

pub fn usual_opponent() -> Kind {
    Kind::usual_opponent(Terminal::is_attended())
}

/// The players of `--player`. One human, or nobody, means a human and a computer of `level`.
pub fn table(players: &[SeatChoice], level: Option<Kind>) -> Result<Table> {
    let opponent = SeatChoice::of_kind(level.unwrap_or_else(usual_opponent));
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
