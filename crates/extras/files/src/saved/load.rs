//! A `Match` is built from a file through the same checks that play uses.

use std::num::NonZeroU32;

use board::Rules;
use game::{Length, Match, Score, Seat, Table};
use seats::Kind;
use seats::swap2::{Stones, Swap2};
use square::Mark;
use variants::Known;

use crate::saved::comments::Anchor;
use crate::saved::field::{Fault, Field, Group};
use crate::saved::format::{KEYS, NEWEST};
use crate::saved::load_round::RoundReader;
use crate::saved::round::SavedRound;
use crate::saved::saved_game::score_of;
use crate::saved::source::Source;
use crate::saved::{Comments, LineError, SavedGame};

/// All that is in the text of a saved game.
#[derive(Clone)]
pub struct Loaded {
    /// The match at its newest round.
    pub played: Match,
    /// It, with the rounds before that.
    pub game: SavedGame,
    /// What a person has written in the file.
    pub comments: Comments,
}

/// Whether `text` is meant as a saved game, however damaged. It is not parsed to find out.
pub fn is_saved_game(text: &str) -> bool {
    let settings = text.lines().filter_map(|line| line.split_once('='));
    let mut keys = settings.map(|(key, _)| key.trim_matches([' ', '\t', '"', '\'']));
    // A skin has a `format` too, and settings have a `size`.
    keys.any(|key| ["seats", "moves", "starter"].contains(&key))
        || (text.trim_start().starts_with("format") && !text.contains("board"))
}

/// Reads what [`to_toml`](crate::saved::to_toml) wrote, in this or any earlier release.
pub fn from_toml(text: &str) -> Result<Loaded, LineError> {
    let source = Source::new(text)?;
    let document = source.parse()?;
    let file = Group::of_file(&document);
    let mut anchors = Vec::new();
    let loaded = check_format(file).and_then(|()| build(file, &mut anchors));
    let (played, past) = loaded.map_err(|fault| source.blame(fault))?;
    Ok(Loaded {
        game: SavedGame {
            past,
            ..SavedGame::of(&played)
        },
        played,
        comments: Comments::new(&source.comments, anchors),
    })
}

/// Refuses a format that is too new, and any key that this one does not have.
fn check_format(file: Group) -> Result<(), Fault> {
    // A newer format may have other keys, so its number is looked at first.
    let field = file.required("format")?;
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

/// The match and its past rounds. Where each of their parts starts is added to `anchors`.
fn build(
    file: Group,
    anchors: &mut Vec<(usize, Anchor)>,
) -> Result<(Match, Vec<SavedRound>), Fault> {
    for (key, _) in KEYS {
        anchors.extend(file.get(key).map(|field| (field.start(), Anchor::Key(key))));
    }
    let rules = rules(file)?;
    let seats = file.required("seats")?;
    let mut seated = Vec::new();
    for (index, field) in seats.items("seats")?.into_iter().enumerate() {
        anchors.push((field.start(), Anchor::Seat(index)));
        seated.push(seat(field)?);
    }
    let table = seats.check(Table::new(seated))?;
    let rules = seats.check(rules.with_seats(table.seats().len()))?;
    let length = Length {
        first_to: count(file, "first_to")?,
        rounds: count(file, "rounds")?,
    };
    let seed = file.required("seed")?.number("seed", 0..=u64::MAX)?;

    let mut reader = RoundReader::new(rules, table, anchors);
    let past = file.get("past").map(|field| reader.past(field));
    let past = past.transpose()?.unwrap_or_default();
    let earlier = score(file.required("score")?, rules, length, &past)?;
    let mut played = reader.newest(file)?;
    (played.length, played.seed, played.earlier) = (length, seed, earlier);
    if let Some(field) = file.get("swap2") {
        field.check(Swap2::check(rules))?;
        swap2(field)?.attach(&mut played);
    }
    Ok((played, past))
}

fn swap2(field: Field) -> Result<Swap2, Fault> {
    let group = field.group("swap2", "{ opener = ..., stones = ..., chosen = ... }")?;
    group.allow_only(&["opener", "stones", "chosen"])?;
    let stones = group.required("stones")?;
    Ok(Swap2 {
        opener: Mark::of_seat(group.required("opener")?.number("opener", 1..=2)? - 1),
        stones: match stones.whole_number() {
            Some(3) => Stones::Three,
            Some(5) => Stones::Five,
            _ => return Err(stones.fault("an opening has 3 stones or 5")),
        },
        is_chosen: group.required("chosen")?.boolean("chosen")?,
    })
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

fn count(file: Group, key: &str) -> Result<Option<NonZeroU32>, Fault> {
    match file.get(key) {
        Some(field) => Ok(NonZeroU32::new(field.number(key, 1..=u32::MAX)?)),
        None => Ok(None),
    }
}

fn score(field: Field, rules: Rules, length: Length, past: &[SavedRound]) -> Result<Score, Fault> {
    let group = field.group("score", "{ wins = ..., draws = ... }")?;
    group.allow_only(&["wins", "draws"])?;
    let wins = group.required("wins")?.items("wins")?;
    if wins.len() != rules.seats() {
        return Err(field.fault("the score needs one number of wins for each seat"));
    }
    let draws = group.required("draws")?;
    let mut score = Score::default();
    score.add(None, draws.number("draws", 0..=u32::MAX)?);
    for (seat, rounds) in wins.iter().enumerate() {
        let rounds = rounds.number("a count of wins", 0..=u32::MAX)?;
        score.add(Some(Mark::of_seat(seat)), rounds);
    }
    let (held, mut winners) = (score_of(past), rules.marks().map(Some).chain([None]));
    if winners.any(|winner| score.won_by(winner) < held.won_by(winner)) {
        return Err(field.fault("the score leaves out a round that is in `past`"));
    }
    if length.is_reached_by(&score) {
        return Err(field.fault("with this score the match ended before this round"));
    }
    Ok(score)
}
