//! From flags to a match and its look.

use anyhow::{Context, Result, bail, ensure};
use board::{Rules, Variant};
use display::{Colour, Labels, Renderer, Window};
use game::{Match, Seat, Step, Table};
use player::{Action, Console, Kind, Level};

use crate::args::{PositionArgs, RulesArgs, SkinArgs};
use crate::disk::{saves, skins};
use crate::terminal::Terminal;
use crate::values::{PlayerChoice, is_same_kind};

const SKIN_VARIABLE: &str = "TICTACTOE_SKIN";

impl RulesArgs {
    pub fn rules(&self) -> Result<Rules> {
        let variant = self.variant.unwrap_or(Variant::Standard);
        let Some(win) = self.win else {
            return Rules::usual_for(variant, self.size).context("--variant");
        };
        let size = match self.size {
            Some(size) => size,
            None => Rules::usual_for(variant, None)?.size(),
        };
        let rules = Rules::new(size, win).context("--win")?;
        rules.with_variant(variant).context("--variant")
    }
}

impl PositionArgs {
    /// The position to show or analyze.
    pub fn position(&self, players: &[PlayerChoice]) -> Result<Match> {
        match &self.load {
            Some(path) => {
                let loaded = saves::load(path)?;
                self.agree_with(&loaded, players)?;
                Ok(loaded)
            }
            None => self.after_moves(self.new_match(table(players, None)?)?),
        }
    }

    /// A match under the rules that the flags give, before `--moves`.
    pub fn new_match(&self, table: Table) -> Result<Match> {
        let rules = self.rules.rules()?.with_seats(table.seats().len());
        Ok(Match::new(rules.context("--player")?, table))
    }

    /// Makes the moves of `--moves`.
    pub fn after_moves(&self, mut start: Match) -> Result<Match> {
        let text = self.moves.as_deref().unwrap_or_default();
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        for (word, number) in words.filter(|word| !word.is_empty()).zip(1..) {
            play(&mut start, word).with_context(|| format!("--moves: move {number} ({word})"))?;
        }
        Ok(start)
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
        let are_seated = players.len() == seats.len() && players.iter().zip(seats).all(is_in);
        ensure!(
            players.is_empty() || are_seated,
            "--player contradicts the saved game, which has other players"
        );
        Ok(())
    }
}

fn play(start: &mut Match, word: &str) -> Result<()> {
    let size = start.board().size();
    match Action::parse(word, size) {
        Ok(Action::Play(place)) => Ok(start.take(Step::Move(place))?),
        Err(error @ player::InputError::OffTheBoard(_)) => Err(error.into()),
        _ => bail!(
            "that was not understood: a move is a square, like {}",
            size.centre()
        ),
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

/// The players of `--player`, or else a human and a computer of `level`.
pub fn table(players: &[PlayerChoice], level: Option<Kind>) -> Result<Table> {
    let opponent = level.unwrap_or(Kind::Computer(Level::Expert));
    let usual = [Kind::Human, opponent].map(PlayerChoice::of_kind);
    PlayerChoice::table(if players.is_empty() { &usual } else { players }).context("--player")
}

impl SkinArgs {
    /// The skin named by the flag or else by the environment, and by which.
    pub fn choice(&self) -> Option<(&'static str, String)> {
        let from_environment = || {
            let name = std::env::var_os(SKIN_VARIABLE).filter(|name| !name.is_empty())?;
            Some((SKIN_VARIABLE, name.to_string_lossy().into_owned()))
        };
        self.skin
            .clone()
            .map(|name| ("--skin", name))
            .or_else(from_environment)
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
