//! A `Match` is built from a file through the same checks that play uses.

use std::num::NonZeroU32;

use board::{Board, Rules};
use game::{Length, Match, Score, Seat, Step, Table};
use seats::Kind;
use square::Mark;
use variants::Known;

use crate::MatchExt;
use crate::saved::field::{Fault, Field, Group};
use crate::saved::format::{KEYS, NEWEST};
use crate::saved::source::Source;
use crate::saved::{LineError, position};

const NO_FORMAT: &str = "this is not a saved game: it has no `format`";

/// Reads what [`to_toml`](crate::saved::to_toml) wrote, in this or any earlier release.
pub fn from_toml(text: &str) -> Result<Match, LineError> {
    if text.trim_ascii().is_empty() {
        return Err(LineError::at(text, 0, "the file is empty"));
    }
    // Most other files can be told without parsing them, and need no advice on syntax.
    if !text.contains("format") {
        return Err(LineError::at(text, 0, NO_FORMAT));
    }
    let source = Source::new(text)?;
    let document = source.parse()?;
    let file = Group::of_file(&document);
    let loaded = check_format(file).and_then(|()| build(file));
    loaded.map_err(|fault| source.blame(fault))
}

/// Refuses a format that is too new, and any key that this one does not have.
fn check_format(file: Group) -> Result<(), Fault> {
    // A newer format may have other keys, so its number is looked at first.
    let field = file.get("format").ok_or(Fault {
        start: Some(0),
        cause: NO_FORMAT.to_owned(),
    })?;
    if let Some(format) = field.whole_number().filter(|&it| it > NEWEST.into()) {
        return Err(field.fault(format!(
            "format {format} is newer than the format {NEWEST} that this program reads"
        )));
    }
    let format = field.number("format", 1..=NEWEST)?;
    file.allow_only(&KEYS.map(|(key, _)| key))?;
    for (key, since) in KEYS {
        if let Some(field) = file.get(key).filter(|_| format < since) {
            return Err(field.fault(format!("`{key}` needs format = {since}")));
        }
    }
    Ok(())
}

fn build(file: Group) -> Result<Match, Fault> {
    let rules = rules(file)?;
    let seats = file.required("seats")?;
    let table = table(seats)?;
    let rules = seats.check(rules.with_seats(table.seats().len()))?;
    let starter = starter(file.required("starter")?, rules.seats())?;
    let board = match file.get("position") {
        Some(rows) => position::read(rows, rules, starter)?,
        None => Board::started_by(rules, starter),
    };

    let mut loaded = seats.check(Match::from_position(board, table))?;
    loaded.length.first_to = count(file, "first_to")?;
    loaded.length.rounds = count(file, "rounds")?;
    loaded.seed = file.required("seed")?.number("seed", 0..=u64::MAX)?;
    loaded.earlier = score(file.required("score")?, rules.seats(), loaded.length)?;
    replay(file.required("moves")?, &mut loaded)?;
    if let Some(ended) = file.get("ended") {
        end_early(ended, &mut loaded)?;
    }
    Ok(loaded)
}

fn rules(file: Group) -> Result<Rules, Fault> {
    let size = file.required("size")?.parse_text_or_number()?;
    let win = file.required("win")?;
    let rules = win.check(Rules::new(size, win.parse_text_or_number()?))?;
    match file.get("variant") {
        Some(field) => field.check(rules.with_variant(field.parse::<Known>("variant")?.variant())),
        None => Ok(rules),
    }
}

fn table(seats: Field) -> Result<Table, Fault> {
    let seated: Result<Vec<Seat>, Fault> = seats.items("seats")?.into_iter().map(seat).collect();
    seats.check(Table::new(seated?))
}

fn seat(field: Field) -> Result<Seat, Fault> {
    let group = field.group("a seat", "{ kind = ..., name = ..., marker = ... }")?;
    group.allow_only(&["kind", "name", "marker", "level"])?;
    let mut kind: Kind = group.required("kind")?.parse("kind")?;
    if let Some(level) = group.get("level") {
        if kind != Kind::AUTO {
            return Err(level.fault("only a seat whose kind is auto has a `level`"));
        }
        kind = Kind::Auto(level.parse_text_or_number()?);
    }
    let mut seat = Seat::new(kind.player(), group.required("marker")?.parse("marker")?);
    seat.name = group.required("name")?.parse("name")?;
    Ok(seat)
}

fn starter(field: Field, seats: usize) -> Result<Mark, Fault> {
    match field.number("starter", 1..=seats) {
        Ok(number) => Ok(Mark::of_seat(number - 1)),
        Err(_) => Err(field.fault(format!("the starter must be a seat from 1 to {seats}"))),
    }
}

fn count(file: Group, key: &str) -> Result<Option<NonZeroU32>, Fault> {
    match file.get(key) {
        Some(field) => Ok(NonZeroU32::new(field.number(key, 1..=u32::MAX)?)),
        None => Ok(None),
    }
}

fn score(field: Field, seats: usize, length: Length) -> Result<Score, Fault> {
    let group = field.group("score", "{ wins = ..., draws = ... }")?;
    group.allow_only(&["wins", "draws"])?;
    let wins = group.required("wins")?.items("wins")?;
    if wins.len() != seats {
        return Err(field.fault("the score needs one number of wins for each seat"));
    }
    let draws = group.required("draws")?;
    let mut score = Score::default();
    score.add(None, draws.number("draws", 0..=u32::MAX)?);
    for (seat, rounds) in wins.iter().enumerate() {
        let rounds = rounds.number("a count of wins", 0..=u32::MAX)?;
        score.add(Some(Mark::of_seat(seat)), rounds);
    }
    if length.is_reached_by(&score) {
        return Err(field.fault("with this score the match ended before this round"));
    }
    Ok(score)
}

fn replay(moves: Field, loaded: &mut Match) -> Result<(), Fault> {
    for (field, number) in moves.items("moves")?.iter().zip(1..) {
        let blame = |cause: String| field.fault(format!("move {number}: {cause}"));
        let place = field.text("a move")?.parse::<square::Place>();
        let place = place.map_err(|error| blame(error.to_string()))?;
        let played = loaded.apply(Step::Move(place));
        played.map_err(|error| blame(error.to_string()))?;
    }
    Ok(())
}

fn end_early(field: Field, loaded: &mut Match) -> Result<(), Fault> {
    let step = match field.text("ended")?.to_lowercase().as_str() {
        "resign" => Step::Resign,
        "draw" => Step::Draw,
        _ => return Err(field.fault("ended must be resign or draw")),
    };
    field.check(loaded.replay(step))
}
