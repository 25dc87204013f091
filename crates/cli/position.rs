//! From flags to a match and its look.

use anyhow::{Context, Result, bail, ensure};
use board::{Board, Rules, Size, Variant};
use display::{Colour, Labels, Renderer, Window};
use game::{Match, Seat, Table};
use player::{Console, Kind, Level};
use square::Mark;

use crate::args::{PositionArgs, RulesArgs, SkinArgs};
use crate::diagram::{Diagram, seat_marked};
use crate::disk::saves::Saves;
use crate::disk::skins;
use crate::moves;
use crate::terminal::Terminal;
use crate::values::{PlayerChoice, is_same_kind};

const SKIN_VARIABLE: &str = "TICTACTOE_SKIN";

impl RulesArgs {
    pub fn rules(&self) -> Result<Rules> {
        self.rules_on(self.size)
    }

    /// With no size, on the variant's own board.
    fn rules_on(&self, size: Option<Size>) -> Result<Rules> {
        let variant = self.variant.unwrap_or(Variant::Standard);
        let Some(win) = self.win else {
            return Rules::usual_for(variant, size).context("--variant");
        };
        let size = size.unwrap_or(variant.usual_size());
        let rules = Rules::new(size, win).context("--win")?;
        rules.with_variant(variant).context("--variant")
    }
}

impl PositionArgs {
    /// The position to look at, from whichever options give one.
    pub fn position(&self, players: &[PlayerChoice]) -> Result<Match> {
        match &self.load {
            Some(path) => {
                let loaded = Saves::default().open(path, self.game)?.played;
                self.agree_with(&loaded, players)?;
                Ok(loaded)
            }
            None => self.new_match(table(players, None)?, None),
        }
    }

    /// A match that is not loaded, after its `--moves`. `starter` takes the place of `--turn`.
    pub fn new_match(&self, table: Table, starter: Option<Mark>) -> Result<Match> {
        ensure!(
            self.game.is_none(),
            "--game picks from a file of several games; name the file with --load"
        );
        let turn = self.turn.as_ref().map(|marker| seat_marked(marker, &table));
        let starter = starter.or(turn.transpose().context("--turn")?);
        let mut start = match &self.diagram {
            Some(rows) => self.set_up(rows, table, starter)?,
            None => {
                let empty = Match::try_new(self.rules.rules()?, table).context("--player")?;
                empty.started_by(starter.unwrap_or(Mark::FIRST))
            }
        };
        if let Some(list) = &self.moves {
            moves::play(list, &mut start).context("--moves")?;
        }
        Ok(start)
    }

    fn set_up(&self, rows: &str, table: Table, starter: Option<Mark>) -> Result<Match> {
        let diagram = Diagram::read(rows, &table).context("--position")?;
        if let Some(size) = self.rules.size.filter(|&size| size != diagram.size) {
            bail!(
                "--size {size} contradicts --position, which is {}",
                diagram.size
            );
        }
        let rules = self.rules.rules_on(Some(diagram.size))?;
        let rules = rules.with_seats(table.seats().len()).context("--player")?;
        let turn = starter.unwrap_or_else(|| diagram.usual_turn(&table));
        let board = Board::set_up(rules, &diagram.marks, turn).context("--position")?;
        Ok(Match::from_position(board, table)?)
    }

    /// Refuses rules or players that contradict a saved match.
    pub fn agree_with(&self, saved: &Match, players: &[PlayerChoice]) -> Result<()> {
        let rules = saved.board().rules();
        agree("--size", self.rules.size, Some(rules.size()))?;
        agree("--win", self.rules.win, Some(rules.win()))?;
        agree("--variant", self.rules.variant, Some(rules.variant()))?;

        let seats = saved.table().seats();
        let is_in = |(choice, seat): (&PlayerChoice, &Seat)| {
            seat.player
                .kind()
                .is_some_and(|kind| is_same_kind(kind, choice.kind))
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

/// The players of `--player`. One human, or nobody, means a human and a computer of `level`.
pub fn table(players: &[PlayerChoice], level: Option<Kind>) -> Result<Table> {
    let opponent = PlayerChoice::of_kind(level.unwrap_or(Kind::Computer(Level::Expert)));
    let seated = match players {
        [] => vec![PlayerChoice::of_kind(Kind::Human), opponent],
        [human] if human.kind == Kind::Human => vec![human.clone(), opponent],
        [computer] => bail!(
            "--player: a game takes 2 to 6 players, not 1; to play against {0}, give --level {0}",
            computer.kind
        ),
        _ if level.is_some() => bail!(
            "--level cannot be used with a --player for each seat; give the level there, like --player easy"
        ),
        _ => players.to_vec(),
    };
    PlayerChoice::table(&seated).context("--player")
}

pub fn skin_of_environment() -> Option<String> {
    let name = std::env::var_os(SKIN_VARIABLE).filter(|name| !name.is_empty())?;
    Some(name.to_string_lossy().into_owned())
}

impl SkinArgs {
    /// The skin named by the flag or else by the environment, and by which.
    pub fn choice(&self) -> Option<(&'static str, String)> {
        let from_flag = self.skin.clone().map(|name| ("--skin", name));
        from_flag.or_else(|| Some((SKIN_VARIABLE, skin_of_environment()?)))
    }

    pub fn renderer(&self, table: &Table, labels: Labels, colour: Colour) -> Result<Renderer> {
        let renderer = Renderer::new(table.markers())
            .with_labels(labels)
            .with_colour(colour);
        Ok(match self.choice() {
            Some((source, name)) => renderer.with_skin(&name, skins::find(&name).context(source)?),
            None => renderer,
        })
    }
}

/// The room that `terminal` has for a board.
pub fn window(terminal: &Terminal) -> Window {
    Window {
        width: terminal.width(),
        height: terminal.height(),
    }
}
