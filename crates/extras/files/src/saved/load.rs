//! A `Match` is built from a file through the same checks that play uses.

use std::num::NonZeroU32;

use board::{Board, Rules};
use game::{Length, Match, Score, Seat, Step, Table};
use seats::Kind;
use square::Mark;
use toml::Spanned;

use crate::MatchExt;
use crate::saved::field::{Fault, Field, List, Scalar};
use crate::saved::file::{File, ScoreGroup, SeatGroup, UnknownKeys};
use crate::saved::format::{KEYS, NEWEST};
use crate::saved::source::Source;
use crate::saved::{LineError, position};
use text::excerpt;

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
    let (file, keys) = source.parse()?;
    let loaded = check_format(&file, &keys).and_then(|()| build(&file));
    loaded.map_err(|fault| source.blame(fault))
}

/// Refuses a format that is too new, and any key that this one does not have,
/// since a misspelt one would be lost without a word.
fn check_format(file: &File, keys: &[Spanned<String>]) -> Result<(), Fault> {
    let at = |start, cause| Fault {
        start: Some(start),
        cause,
    };
    // A newer format may have other keys, so its number is looked at first.
    let field = file.format.as_ref().ok_or(at(0, NO_FORMAT.to_owned()))?;
    if let Some(&Scalar::Number(format)) = field.value()
        && format > NEWEST.into()
    {
        return Err(field.fault(format!(
            "format {format} is newer than the format {NEWEST} that this program reads"
        )));
    }
    let format = field.number("format", 1..=NEWEST)?;
    for key in keys {
        let cause = match KEYS.iter().find(|(known, _)| known == key.get_ref()) {
            None => holds_no("a saved game", key.get_ref(), &KEYS.map(|(key, _)| key)),
            Some((key, since)) if format < *since => format!("`{key}` needs format = {since}"),
            Some(_) => continue,
        };
        return Err(at(key.span().start, cause));
    }
    Ok(())
}

fn build(file: &File) -> Result<Match, Fault> {
    let rules = rules(file)?;
    let seats = required(&file.seats, "seats")?;
    let table = table(seats)?;
    let rules = seats.check(rules.with_seats(table.seats().len()))?;
    let starter = starter(required(&file.starter, "starter")?, rules.seats())?;
    let board = match &file.position {
        Some(rows) => position::read(rows, rules, starter)?,
        None => Board::started_by(rules, starter),
    };

    let mut loaded = seats.check(Match::from_position(board, table))?;
    loaded.length.first_to = count(&file.first_to, "first_to")?;
    loaded.length.rounds = count(&file.rounds, "rounds")?;
    loaded.seed = required(&file.seed, "seed")?.number("seed", 0..=u64::MAX)?;
    loaded.earlier = score(
        required(&file.score, "score")?,
        rules.seats(),
        loaded.length,
    )?;
    replay(required(&file.moves, "moves")?, &mut loaded)?;
    if let Some(ended) = &file.ended {
        end_early(ended, &mut loaded)?;
    }
    Ok(loaded)
}

fn required<'a, T>(field: &'a Option<T>, key: &str) -> Result<&'a T, Fault> {
    field.as_ref().ok_or_else(|| Fault {
        start: None,
        cause: format!("the file ends here, and has no `{key}`"),
    })
}

fn holds_no(owner: &str, unknown: &str, keys: &[&str]) -> String {
    let (unknown, keys) = (excerpt(unknown), keys.join(", "));
    format!("{owner} holds no `{unknown}`, only {keys}")
}

fn refuse_unknown_keys(
    owner: &str,
    unknown_keys: &UnknownKeys,
    keys: &[&str],
) -> Result<(), String> {
    match unknown_keys.keys().next() {
        Some(unknown) => Err(holds_no(owner, unknown, keys)),
        None => Ok(()),
    }
}

fn rules(file: &File) -> Result<Rules, Fault> {
    let size = required(&file.size, "size")?.parse_text_or_number()?;
    let win = required(&file.win, "win")?;
    let rules = win.check(Rules::new(size, win.parse_text_or_number()?))?;
    match &file.variant {
        Some(variant) => variant
            .check(rules.with_variant(variant.parse::<variants::Known>("variant")?.variant())),
        None => Ok(rules),
    }
}

fn table(seats: &List<SeatGroup>) -> Result<Table, Fault> {
    let seated: Result<Vec<Seat>, Fault> = seats.items("seats")?.iter().map(seat).collect();
    seats.check(Table::new(seated?))
}

fn seat(field: &Field<SeatGroup>) -> Result<Seat, Fault> {
    let group = field.or_must_be("a seat", "written { kind = ..., name = ..., marker = ... }")?;
    let keys = ["kind", "name", "marker", "level"];
    field.check(refuse_unknown_keys("a seat", &group.unknown_keys, &keys))?;
    let lacks = |key| field.fault(format!("a seat has no `{key}`"));

    let mut kind: Kind = group.kind.as_ref().ok_or(lacks("kind"))?.parse("kind")?;
    if let Some(level) = &group.level {
        if kind != Kind::AUTO {
            return Err(level.fault("only a seat whose kind is auto has a `level`"));
        }
        kind = Kind::Auto(level.parse_text_or_number()?);
    }
    let marker = group.marker.as_ref().ok_or(lacks("marker"))?;
    let mut seat = Seat::new(kind.player(), marker.parse("marker")?);
    seat.name = group.name.as_ref().ok_or(lacks("name"))?.parse("name")?;
    Ok(seat)
}

fn starter(field: &Field<Scalar>, seats: usize) -> Result<Mark, Fault> {
    match field.number("starter", 1..=seats) {
        Ok(number) => Ok(Mark::of_seat(number - 1)),
        Err(_) => Err(field.fault(format!("the starter must be a seat from 1 to {seats}"))),
    }
}

fn count(field: &Option<Field<Scalar>>, key: &str) -> Result<Option<NonZeroU32>, Fault> {
    match field {
        Some(field) => Ok(NonZeroU32::new(field.number(key, 1..=u32::MAX)?)),
        None => Ok(None),
    }
}

fn score(field: &Field<ScoreGroup>, seats: usize, length: Length) -> Result<Score, Fault> {
    let group = field.or_must_be("score", "written { wins = ..., draws = ... }")?;
    field.check(refuse_unknown_keys(
        "score",
        &group.unknown_keys,
        &["wins", "draws"],
    ))?;
    let lacks = |key| field.fault(format!("score has no `{key}`"));

    let wins = group.wins.as_ref().ok_or(lacks("wins"))?.items("wins")?;
    if wins.len() != seats {
        return Err(field.fault("the score needs one number of wins for each seat"));
    }
    let draws = group.draws.as_ref().ok_or(lacks("draws"))?;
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

fn replay(moves: &List<Scalar>, loaded: &mut Match) -> Result<(), Fault> {
    for (field, number) in moves.items("moves")?.iter().zip(1..) {
        let blame = |cause: String| field.fault(format!("move {number}: {cause}"));
        let place = field.text("a move")?.parse::<square::Place>();
        let place = place.map_err(|error| blame(error.to_string()))?;
        let played = loaded.apply(Step::Move(place));
        played.map_err(|error| blame(error.to_string()))?;
    }
    Ok(())
}

fn end_early(field: &Field<Scalar>, loaded: &mut Match) -> Result<(), Fault> {
    let step = match field.text("ended")?.to_lowercase().as_str() {
        "resign" => Step::Resign,
        "draw" => Step::Draw,
        _ => return Err(field.fault("ended must be resign or draw")),
    };
    field.check(loaded.replay(step))
}
