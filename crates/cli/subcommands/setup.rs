//! `tictactoe setup`

use anyhow::{Context, Result, ensure};
use board::{Rules, Size, Variant, WinRule};
use display::{Colour, Marker, Renderer};
use game::{Match, Name, Table, TableError};
use player::{Console, Kind};

use super::play::{ask_who_starts, play, seed};
use crate::args::{RulesArgs, SessionArgs, SetupArgs};
use crate::disk::{Disk, State, skins};
use crate::question::ask;
use crate::terminal::Terminal;
use crate::values::{self, PlayerChoice};

pub fn run(args: &SetupArgs, colour: Colour, terminal: &mut Terminal) -> Result<()> {
    let session = &args.session;
    args.rules.rules()?; // A bad flag is refused before any question.
    terminal.say("Press Enter to take the answer in brackets.")?;
    let rules = ask_rules(&args.rules, terminal)?;
    let table = ask_table(rules, terminal)?;
    let renderer = Renderer::new(table.markers())
        .with_labels(session.look.labels.into())
        .with_colour(colour);

    let mut start = Match::new(rules, table);
    start.seed = seed(session);
    let starter = ask_who_starts(&start, terminal)?;
    let renderer = ask_skin(renderer, session, terminal)?;
    start.length.first_to = ask(
        terminal,
        "Match length: first to how many, or open?",
        "open",
        |answer| {
            let is_open = answer.eq_ignore_ascii_case("open");
            (!is_open).then(|| values::count(answer)).transpose()
        },
    )?;

    terminal.show("\n")?;
    play(
        start.started_by(starter),
        renderer,
        session,
        Disk::default(),
        State::default(),
        terminal,
    )
}

/// What the flags give is offered as the default.
fn ask_rules(given: &RulesArgs, terminal: &mut Terminal) -> Result<Rules> {
    let question = "Variant: standard, gravity (marks fall), misere (a line loses) or vanishing (old marks go)?";
    let default = given.variant.unwrap_or(Variant::Standard).to_string();
    // A size answers the next question too, so that answers may begin with one.
    let (variant, size) = ask(terminal, question, &default, |answer| {
        match answer.parse() {
            Ok(size) => Ok((default.parse()?, Some(size))),
            Err(_) => Ok((answer.parse()?, None)),
        }
    })?;
    let size = match size.filter(|&size| check_room(variant, size).is_ok()) {
        Some(size) => size,
        None => ask_size(variant, given, terminal)?,
    };

    let usual = Rules::usual_for(variant, Some(size)).map_or(WinRule::InARow(2), Rules::win);
    let question = match variant {
        Variant::Vanishing => "Rule: how many in a row?",
        _ => "Rule: how many in a row, or line for a whole line?",
    };
    ask(
        terminal,
        question,
        &given.win.unwrap_or(usual).to_string(),
        |answer| Ok(Rules::new(size, answer.parse()?)?.with_variant(variant)?),
    )
}

fn ask_size(variant: Variant, given: &RulesArgs, terminal: &mut Terminal) -> Result<Size> {
    let usual = Rules::usual_for(variant, None)?.size();
    let default = given.size.unwrap_or(usual).to_string();
    let question = "Board size, as columns x rows?";
    ask(terminal, question, &default, |answer| {
        check_room(variant, answer.parse()?)
    })
}

/// If two in a row will not do on `size`, no rule will.
fn check_room(variant: Variant, size: Size) -> Result<Size> {
    Rules::new(size, WinRule::InARow(2))?.with_variant(variant)?;
    Ok(size)
}

fn ask_table(rules: Rules, terminal: &mut Terminal) -> Result<Table> {
    let seats = ask(terminal, "How many players?", "2", |answer| {
        let count = answer.parse().ok().context("type a number from 2 to 6")?;
        Ok(rules.with_seats(count)?.seats())
    })?;
    let mut players = Vec::new();
    while players.len() < seats {
        players.push(ask_player(&players, terminal)?);
    }
    PlayerChoice::table(&players)
}

/// Refuses a clash with `earlier` at the answer that causes it.
fn ask_player(earlier: &[PlayerChoice], terminal: &mut Terminal) -> Result<PlayerChoice> {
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
    let spare = Marker::usual()
        .into_iter()
        .find(|marker| !has_marker(marker));
    let spare = spare.context("no marker is left")?.to_string();

    let usual = if earlier.is_empty() {
        "human"
    } else {
        "expert"
    };
    let question = format!("{who}: human, easy, medium, hard, expert, 1 to 10, or auto?");
    let kind: Kind = ask(terminal, &question, usual, |answer| Ok(answer.parse()?))?;

    const UNNAMED: &str = "same as the marker";
    let free_name = |text: &str| {
        let name: Name = text.parse()?;
        ensure!(!has_name(&name), TableError::SameName(name));
        Ok(name)
    };
    let chosen = ask(terminal, &format!("{who}: name?"), UNNAMED, |answer| {
        (answer != UNNAMED).then(|| free_name(answer)).transpose()
    })?;
    ask(terminal, &format!("{who}: marker?"), &spare, |answer| {
        let marker: Marker = answer.parse()?;
        ensure!(!has_marker(&marker), TableError::SameMarker(marker));
        let name = Some(chosen.clone().map_or_else(|| free_name(answer), Ok)?);
        let marker = Some(marker);
        Ok(PlayerChoice { kind, name, marker })
    })
}

fn ask_skin(
    renderer: Renderer,
    session: &SessionArgs,
    terminal: &mut Terminal,
) -> Result<Renderer> {
    const FITTING: &str = "whichever fits";
    let given = session.look.skin.choice().map(|(_, name)| name);
    terminal.say(&format!("Skins: {}.", skins::names().join(", ")))?;
    ask(
        terminal,
        "Skin, by name or file?",
        given.as_deref().unwrap_or(FITTING),
        |answer| match answer {
            FITTING => Ok(renderer.clone()),
            name => Ok(renderer.clone().with_skin(name, skins::find(name)?)),
        },
    )
}
