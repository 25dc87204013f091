//! The options that give a position: a diagram, a list of moves, or a file.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use board::Board;
use clap::{Args, ValueEnum};
use game::{Match, Seat, Table};
use seats::{Kind, SeatChoice};
use square::Mark;
use variants::{Preset, RowsFrom, RulesExt};

use super::diagram::{Diagram, seat_marked};
use super::moves::Moves;
use super::rules::RulesArgs;
use super::seats::table;
use super::values;
use crate::disk::loading::{self, Opened};
use crate::terminal;
use files::foreign::notation::Notation;
use files::saved::RecordChoice;

#[derive(Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Start from these marks, row by row, like "X.O/.X./..O"
    #[arg(
        long = "position",
        value_name = "ROWS",
        conflicts_with = "load",
        allow_hyphen_values = true
    )]
    pub diagram: Option<String>,
    /// Who moves first [default: the first seat with the fewest marks]
    #[arg(long, value_name = "MARKER", conflicts_with = "load")]
    pub turn: Option<String>,
    /// Start after these moves, like "b2 a1"
    #[arg(long, conflicts_with = "load")]
    pub moves: Option<String>,
    /// How --moves names squares: chess counts rows from the bottom, and go also skips i
    #[arg(long, value_name = "NAME", requires = "moves", ignore_case = true)]
    pub notation: Option<NotationChoice>,
    /// Start from a saved game, or from a .psq or SGF record; - is standard input
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Which round of a saved game [default: the newest], or game of a record [default: 1]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub game: Option<NonZeroU32>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NotationChoice {
    Plain,
    Chess,
    Go,
}

impl From<NotationChoice> for Notation {
    fn from(choice: NotationChoice) -> Notation {
        match choice {
            NotationChoice::Plain => Notation::Plain,
            NotationChoice::Chess => Notation::Chess,
            NotationChoice::Go => Notation::Go,
        }
    }
}

impl PositionArgs {
    /// Whether any option gives one.
    pub fn is_given(&self) -> bool {
        self.load.is_some() || self.moves.is_some() || self.diagram.is_some()
    }

    /// The position to look at, from whichever options give one.
    pub fn open(&self, players: &[SeatChoice], rows_from: RowsFrom) -> Result<Opened> {
        let opened = match &self.load {
            Some(path) => self.load_from(path)?,
            None => self.new_match(table(players, None)?, None, rows_from)?,
        };
        terminal::note_all(&opened.notes);
        if self.load.is_some() {
            self.agree_with(&opened.played, players)?;
        }
        Ok(opened)
    }

    pub fn load_from(&self, path: &Path) -> Result<Opened> {
        let choice = RecordChoice {
            size: self.rules.size,
            variant: self.rules.variant.map(Preset::variant),
            ..RecordChoice::default()
        };
        loading::open(path, self.game, choice)
    }

    /// A match that is not loaded, after its `--moves`. `starter` takes the place of `--turn`.
    pub fn new_match(
        &self,
        table: Table,
        starter: Option<Mark>,
        rows_from: RowsFrom,
    ) -> Result<Opened> {
        ensure!(
            self.game.is_none(),
            "--game picks from a file of several games; name the file with --load"
        );
        let turn = self.turn.as_ref().map(|marker| seat_marked(marker, &table));
        let starter = starter.or(turn.transpose().context("--turn")?);
        let mut opened = self.before_moves(table.clone(), starter)?;
        if let Some(list) = &self.moves {
            let moves = Moves::read(list, &opened.played).context("--moves")?;
            if starter.is_none() && moves.first_mover().is_some() {
                opened = self.before_moves(table, moves.first_mover())?;
            }
            let played = moves.play(
                &opened.played,
                self.notation.map(Into::into),
                rows_from,
                &mut opened.notes,
            );
            opened.played = played.context("--moves")?;
        }
        Ok(opened)
    }

    fn before_moves(&self, table: Table, starter: Option<Mark>) -> Result<Opened> {
        let Some(rows) = &self.diagram else {
            let empty = seats::new_match(self.rules.rules()?, table).context("--player")?;
            return Ok(Opened::of(empty.started_by(starter.unwrap_or(Mark::FIRST))));
        };
        let moves_by = self.rules.preset().variant().usual_rules().moves_by();
        let sizes = [self.rules.size, Some(self.rules.preset().usual_size())];
        let diagram = Diagram::read(rows, &table, moves_by, sizes.into_iter().flatten());
        let diagram = diagram.context("--position")?;
        if let Some(size) = self.rules.size.filter(|&size| size != diagram.size) {
            bail!(
                "--size {size} contradicts --position, which is {}; its rows end at /",
                diagram.size
            );
        }
        let rules = self.rules.rules_on(Some(diagram.size))?;
        let rules = rules.with_seats(table.seats().len()).context("--player")?;
        let turn = starter.unwrap_or_else(|| diagram.usual_turn(&table));
        let board = Board::set_up(rules, diagram.marks.clone(), turn).context("--position")?;
        Ok(Opened::of(Match::from_position(board, table)?))
    }

    /// Refuses rules or players that contradict a saved match.
    pub fn agree_with(&self, saved: &Match, players: &[SeatChoice]) -> Result<()> {
        let rules = saved.board().rules();
        agree("--size", self.rules.size, Some(rules.size()))?;
        agree("--win", self.rules.win, Some(rules.win()))?;
        agree(
            "--variant",
            self.rules.variant.map(Preset::variant),
            rules.known(),
        )?;

        let seats = saved.table().seats();
        let is_in = |(choice, seat): (&SeatChoice, &Seat)| {
            Kind::of(seat).is_some_and(|kind| values::is_same_kind(kind, choice.kind))
                && choice.name.as_ref().is_none_or(|name| *name == seat.name)
                && choice
                    .marker
                    .as_ref()
                    .is_none_or(|marker| *marker == seat.marker)
        };
        // One human alone stands for that human and a computer.
        let has_usual_opponent = matches!((players, seats), ([human], [_, other]) if human.kind == Kind::Human && !other.player.is_interactive());
        let are_seated = (players.len() == seats.len() || has_usual_opponent)
            && players.iter().zip(seats).all(is_in);
        ensure!(
            players.is_empty() || are_seated,
            "--player contradicts the saved game, which has other players"
        );
        Ok(())
    }
}

/// Refuses a flag that is `given` and differs from what is `saved`.
pub fn agree<T: PartialEq + ToString>(
    flag: &str,
    given: Option<T>,
    saved: Option<T>,
) -> Result<()> {
    match given {
        Some(given) if Some(&given) != saved.as_ref() => bail!(
            "{flag} {} contradicts the saved game, which has {}",
            given.to_string(),
            saved.map_or("no such setting".to_owned(), |saved| saved.to_string()),
        ),
        _ => Ok(()),
    }
}
