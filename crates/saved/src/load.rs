//! A `Match` is built from a file through the same checks that play uses.

use std::num::NonZeroU32;

use board::{Board, Rules};
use game::{Length, Match, Score, Seat, Step, Table};
use player::Kind;
use square::Mark;

use crate::field::{Field, Fields};
use crate::format::{KEYS, NEWEST};
use crate::source::Source;
use crate::{LoadError, position};

/// Reads what [`to_toml`](crate::to_toml) wrote, in this or any earlier release.
pub fn from_toml(text: &str) -> Result<Match, LoadError> {
    const NO_FORMAT: &str = "this is not a saved game: it has no `format`";
    if text.trim_ascii().is_empty() {
        return Err(LoadError::at(text, 0, "the file is empty"));
    }
    // Most other files can be told without parsing them, and need no advice on syntax.
    if !text.contains("format") {
        return Err(LoadError::at(text, 0, NO_FORMAT));
    }
    let source = Source::new(text.trim_start_matches('\u{feff}'))?;
    let document = source.parse()?;
    let file = Fields::of_file(&source, document.get_ref());

    // A newer format may have other keys, so its number is looked at first.
    let Some(format) = file.optional("format") else {
        return Err(source.fault(0, NO_FORMAT));
    };
    check_format(format, &file)?;

    let rules = rules(&file)?;
    let table = table(file.required("seats")?)?;
    let seats = table.seats().len();
    let rules = file.required("seats")?.check(rules.with_seats(seats))?;
    let starter = starter(file.required("starter")?, seats)?;
    let board = match file.optional("position") {
        Some(field) => position::read(field, rules, starter)?,
        None => Board::started_by(rules, starter),
    };

    let mut loaded = file
        .required("seats")?
        .check(Match::from_position(board, table))?;
    loaded.length.first_to = count(file.optional("first_to"))?;
    loaded.length.rounds = count(file.optional("rounds"))?;
    loaded.seed = file.required("seed")?.number(0..=u64::MAX)?;
    loaded.earlier = score(file.required("score")?, seats, loaded.length)?;
    replay(file.required("moves")?, &mut loaded)?;
    if let Some(ended) = file.optional("ended") {
        end_early(ended, &mut loaded)?;
    }
    Ok(loaded)
}

/// Refuses a format that is too new, and any key that this one does not have.
fn check_format(field: Field, file: &Fields) -> Result<(), LoadError> {
    if let Some(format) = field.integer().filter(|&format| format > NEWEST.into()) {
        return Err(field.fault(format!(
            "format {format} is newer than the format {NEWEST} that this program reads"
        )));
    }
    let format = field.number(1..=NEWEST)?;
    file.allow_only(&KEYS.map(|(key, _)| key))?;
    for (key, since) in KEYS {
        if let Some(field) = file.optional(key).filter(|_| format < since) {
            return Err(field.fault(format!("`{key}` needs format = {since}")));
        }
    }
    Ok(())
}

fn rules(file: &Fields) -> Result<Rules, LoadError> {
    let size = file.required("size")?.parse_text_or_number()?;
    let win = file.required("win")?;
    let rules = win.check(Rules::new(size, win.parse_text_or_number()?))?;
    match file.optional("variant") {
        Some(variant) => variant.check(rules.with_variant(variant.parse()?)),
        None => Ok(rules),
    }
}

fn table(field: Field) -> Result<Table, LoadError> {
    let mut seats = Vec::new();
    for entry in field.list("a seat")? {
        let entry = entry.group(&["kind", "name", "marker"], &["level"])?;
        let mut kind: Kind = entry.required("kind")?.parse()?;
        if let Some(level) = entry.optional("level") {
            if kind != Kind::AUTO {
                return Err(level.fault("only a seat whose kind is auto has a `level`"));
            }
            kind = Kind::Auto(level.parse_text_or_number()?);
        }
        let mut seat = Seat::new(kind.player(), entry.required("marker")?.parse()?);
        seat.name = entry.required("name")?.parse()?;
        seats.push(seat);
    }
    field.check(Table::new(seats))
}

fn starter(field: Field, seats: usize) -> Result<Mark, LoadError> {
    match field.number(1..=seats) {
        Ok(number) => Ok(Mark::of_seat(number - 1)),
        Err(_) => Err(field.fault(format!("the starter must be a seat from 1 to {seats}"))),
    }
}

fn count(field: Option<Field>) -> Result<Option<NonZeroU32>, LoadError> {
    match field {
        Some(field) => Ok(NonZeroU32::new(field.number(1..=u32::MAX)?)),
        None => Ok(None),
    }
}

fn score(field: Field, seats: usize, length: Length) -> Result<Score, LoadError> {
    let group = field.group(&["wins", "draws"], &[])?;
    let wins = group.required("wins")?.list("a count of wins")?;
    if wins.len() != seats {
        return Err(field.fault("the score needs one number of wins for each seat"));
    }
    let mut score = Score::default();
    score.add(None, group.required("draws")?.number(0..=u32::MAX)?);
    for (seat, rounds) in wins.into_iter().enumerate() {
        score.add(Some(Mark::of_seat(seat)), rounds.number(0..=u32::MAX)?);
    }
    if length.is_reached_by(&score) {
        return Err(field.fault("with this score the match ended before this round"));
    }
    Ok(score)
}

fn replay(moves: Field, loaded: &mut Match) -> Result<(), LoadError> {
    for (field, number) in moves.list("a move")?.into_iter().zip(1..) {
        let blame = |cause: String| field.fault(format!("move {number}: {cause}"));
        let place = field.text()?.parse::<square::Place>();
        let place = place.map_err(|error| blame(error.to_string()))?;
        let played = loaded.apply(Step::Move(place));
        played.map_err(|error| blame(error.to_string()))?;
    }
    Ok(())
}

fn end_early(field: Field, loaded: &mut Match) -> Result<(), LoadError> {
    let step = match field.text()?.to_lowercase().as_str() {
        "resign" => Step::Resign,
        "draw" => Step::Draw,
        _ => return Err(field.fault("ended must be resign or draw")),
    };
    field.check(loaded.apply(step))
}
