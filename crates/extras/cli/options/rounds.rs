//! `--last`, and saying in a few words what was played.

use std::num::NonZeroU32;

use anyhow::{Context, Result};
use board::{Rules, WinRule};
use clap::Args;
use files::history;
use seats::SeatChoice;
use variants::RowsFrom;

use super::position::PositionArgs;
use super::values;
use crate::disk::history::HistoryFile;
use crate::disk::loading::Opened;
use crate::terminal;

pub const HISTORY_IS_OFF: &str =
    "the history is off, by --no-history or history = false in the settings";

#[derive(Args)]
pub struct LastArgs {
    /// Take round N of "tictactoe history" [default: 1, the newest]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", value_parser = values::count,
          allow_negative_numbers = true, conflicts_with_all = ["load", "game", "moves", "diagram", "turn"])]
    pub last: Option<NonZeroU32>,
}

impl LastArgs {
    /// The round of `--last`, or else the position of the other options.
    pub fn open(
        &self,
        position: &PositionArgs,
        players: &[SeatChoice],
        rows_from: RowsFrom,
        history: Option<&HistoryFile>,
    ) -> Result<Opened> {
        let Some(number) = self.last else {
            return position.open(players, rows_from);
        };
        let find = || {
            let (rounds, unread) = history.context(HISTORY_IS_OFF)?.read(history::rounds)?;
            terminal::note_all(unread.as_slice());
            let round =
                rounds
                    .get(number.get() as usize - 1)
                    .with_context(|| match rounds.len() {
                        0 => "no round has been kept yet; those that you finish on a terminal are"
                            .to_owned(),
                        count => format!("there is no round {number}: the history holds {count}"),
                    })?;
            round
                .replay()
                .with_context(|| format!("round {number} of the history is damaged"))
        };
        let played = find().context("--last")?;
        position.agree_with(&played, players)?;
        Ok(Opened::of(played))
    }
}

/// `gravity 7x6, 4 in a row`.
pub fn in_brief(rules: Rules) -> String {
    let goal = match rules.win() {
        WinRule::InARow(length) => format!("{length} in a row"),
        _ => "whole lines".to_owned(),
    };
    let seats = match rules.seats() {
        2 => String::new(),
        seats => format!(", {seats} players"),
    };
    format!("{} {}, {goal}{seats}", rules.variant().name(), rules.size())
}

/// `1 round`, `2 rounds`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
