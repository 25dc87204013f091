//! The questions of `setup` beyond its first two.

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use board::{Rules, Size, WinRule};
use display::Marker;
use game::{Name, Seat, Table, TableError};
use player::Console;
use seats::{Kind, SeatChoice};
use variants::{Known, RulesExt};

use crate::disk::skin_files;
use crate::options::seats::usual_opponent;
use crate::options::values;
use crate::terminal::Terminal;
use crate::terminal::question::ask;

pub fn ask_size(old: Rules, terminal: &mut Terminal) -> Result<Size> {
    let question = "Board size, as columns x rows?";
    ask(terminal, question, &old.size().to_string(), |answer| {
        let size = answer.parse()?;
        // If neither the old rule nor two in a row will do on this size, none will.
        changed(old, size, old.win()).or_else(|_| changed(old, size, WinRule::InARow(2)))?;
        Ok(size)
    })
}

pub fn ask_rule(size: Size, old: Rules, terminal: &mut Terminal) -> Result<Rules> {
    let known = old.known().unwrap_or(Known::Standard);
    let usual = known.rules_on(size).map_or(WinRule::InARow(2), Rules::win);
    let default = if size == old.size() { old.win() } else { usual };
    let question = match known.usual_rules().with_win(WinRule::WholeLine) {
        Ok(_) => "Rule: how many in a row, or line for a whole line?",
        Err(_) => "Rule: how many in a row?",
    };
    ask(terminal, question, &default.to_string(), |answer| {
        changed(old, size, answer.parse()?)
    })
}

fn changed(old: Rules, size: Size, win: WinRule) -> Result<Rules> {
    Ok(Rules::new(size, win)?
        .with_variant(old.variant())?
        .with_seats(old.seats())?)
}

pub fn ask_length(terminal: &mut Terminal) -> Result<Option<NonZeroU32>> {
    let question = "Match length: first to how many, or open?";
    ask(terminal, question, "open", |answer| {
        let is_open = answer.eq_ignore_ascii_case("open");
        (!is_open).then(|| values::count(answer)).transpose()
    })
}

pub fn ask_table(rules: Rules, old: &Table, terminal: &mut Terminal) -> Result<Table> {
    let seats = ask(
        terminal,
        "How many players?",
        &old.seats().len().to_string(),
        |answer| {
            let count = answer.parse().ok().context("type a number from 2 to 6")?;
            Ok(rules.with_seats(count)?.seats())
        },
    )?;
    let mut players = Vec::new();
    while players.len() < seats {
        players.push(ask_player(
            &players,
            old.seats().get(players.len()),
            terminal,
        )?);
    }
    Ok(SeatChoice::table(&players)?)
}

/// Two humans, of whom the first is `first` so far.
pub fn ask_names(first: &SeatChoice, terminal: &mut Terminal) -> Result<Vec<SeatChoice>> {
    const NONE: &str = "no name";
    let mut seats = vec![first.clone(), SeatChoice::of_kind(Kind::Human)];
    for (index, question) in ["Your name?", "Your friend's name?"]
        .into_iter()
        .enumerate()
    {
        let usual = seats[index]
            .name
            .as_ref()
            .map_or(NONE.to_owned(), Name::to_string);
        seats = ask(terminal, question, &usual, |answer| {
            let mut named = seats.clone();
            named[index].name = (answer != NONE).then(|| answer.parse()).transpose()?;
            SeatChoice::table(&named)?;
            Ok(named)
        })?;
    }
    Ok(seats)
}

/// Refuses a clash with `earlier` at the answer that causes it. Enter keeps what the `old` seat had.
fn ask_player(
    earlier: &[SeatChoice],
    old: Option<&Seat>,
    terminal: &mut Terminal,
) -> Result<SeatChoice> {
    let who = format!("Player {}", earlier.len() + 1);
    let has_name = |name: &Name| {
        earlier
            .iter()
            .any(|other| other.name.as_ref() == Some(name))
    };
    let has_marker = |marker: &Marker| {
        earlier
            .iter()
            .any(|other| other.marker.as_ref() == Some(marker))
    };
    let mut markers = old
        .map(|it| it.marker.clone())
        .into_iter()
        .chain(Marker::usual());
    let spare = markers.find(|marker| !has_marker(marker));
    let spare = spare.context("no marker is left")?.to_string();

    let usual = old.and_then(Kind::of).unwrap_or_else(usual_opponent);
    let usual_name = old
        .filter(|it| !it.is_unnamed())
        .map(|it| it.name.to_string());
    let question = format!("{who}: human, easy, medium, hard, expert, 1 to 10, or auto?");
    let kind = ask(terminal, &question, &usual.to_string(), values::kind)?;

    const UNNAMED: &str = "same as the marker";
    let free_name = |text: &str| {
        let name: Name = text.parse()?;
        ensure!(!has_name(&name), TableError::SameName(name));
        Ok(name)
    };
    let chosen = ask(
        terminal,
        &format!("{who}: name?"),
        usual_name.as_deref().unwrap_or(UNNAMED),
        |answer| (answer != UNNAMED).then(|| free_name(answer)).transpose(),
    )?;
    ask(terminal, &format!("{who}: marker?"), &spare, |answer| {
        let marker: Marker = answer.parse()?;
        ensure!(!has_marker(&marker), TableError::SameMarker(marker));
        let mut choice = SeatChoice::of_kind(kind);
        choice.name = Some(chosen.clone().map_or_else(|| free_name(answer), Ok)?);
        choice.marker = Some(marker);
        Ok(choice)
    })
}

/// `None` is whichever fits.
pub fn ask_skin(old: Option<&str>, terminal: &mut Terminal) -> Result<Option<String>> {
    const FITTING: &str = "whichever fits";
    terminal.say(&format!("Skins: {}.", skin_files::names().join(", ")))?;
    ask(
        terminal,
        "Skin, by name or file?",
        old.unwrap_or(FITTING),
        |answer| match answer {
            FITTING => Ok(None),
            name => skin_files::find(name).map(|_| Some(name.to_owned())),
        },
    )
}
