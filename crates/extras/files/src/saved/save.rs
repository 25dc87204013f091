use board::WinRule;
use game::{Ending, Match, Name, Seat};
use seats::Kind;
use toml_writer::ToTomlValue;
use variants::{Known, RulesExt};

use crate::saved::{format, position};

const MOVES_PER_LINE: usize = 10;

/// A part of the match is not one of the game's own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsavable {
    /// The player with this name.
    #[error("{0} is a kind of player that a saved game cannot bring back")]
    Player(Name),
    /// The variant.
    #[error("a saved game cannot bring back this variant")]
    Variant,
}

/// The match as a short text that [`from_toml`](crate::saved::from_toml) reads back.
///
/// The moves come last. A file that was cut off anywhere then fails to load, where it might
/// have passed for an earlier position.
pub fn to_toml(current: &Match) -> Result<String, Unsavable> {
    let (board, length) = (current.board(), current.length);
    let win = match board.rules().win() {
        WinRule::InARow(k) => k.to_string(),
        other => quoted(&other),
    };
    let mut lines = vec![
        format!("format = {}", format::NEWEST),
        format!("size = {}", quoted(&board.size())),
        format!("win = {win}"),
    ];
    let variant = board.rules().known().ok_or(Unsavable::Variant)?;
    if variant != Known::Standard {
        lines.push(format!("variant = {}", quoted(&variant)));
    }
    lines.push("seats = [".to_owned());
    for seat in current.table().seats() {
        lines.push(seat_line(seat)?);
    }
    lines.push("]".to_owned());
    lines.extend(length.first_to.map(|wins| format!("first_to = {wins}")));
    lines.extend(length.rounds.map(|rounds| format!("rounds = {rounds}")));
    lines.push(format!("seed = {}", current.seed));

    let won_by = |winner| current.earlier.won_by(winner);
    let wins: Vec<u32> = board.rules().marks().map(Some).map(won_by).collect();
    let draws = won_by(None);
    lines.push(format!(
        "score = {{ wins = {wins:?}, draws = {draws} }} # before this round"
    ));
    lines.push(format!(
        "starter = {} # the seat that began this round",
        board.starter().seat() + 1
    ));
    lines.extend(position::write(board));
    match (current.round().ending(), board.outcome()) {
        (Some(Ending::Resigned(_)), _) => lines.push("ended = \"resign\"".to_owned()),
        (Some(Ending::Drawn), None) => lines.push("ended = \"draw\"".to_owned()),
        _ => {}
    }

    let names: Vec<String> = board
        .moves()
        .iter()
        .map(|place| format!("\"{place}\""))
        .collect();
    let rows: Vec<String> = names
        .chunks(MOVES_PER_LINE)
        .map(|row| row.join(", "))
        .collect();
    lines.push(format!("moves = [{}]\n", rows.join(",\n         ")));
    Ok(lines.join("\n"))
}

fn seat_line(seat: &Seat) -> Result<String, Unsavable> {
    let kind = Kind::of(seat).ok_or_else(|| Unsavable::Player(seat.name.clone()))?;
    let level = match kind {
        Kind::Auto(level) => format!(" level = {},", level.number()),
        _ => String::new(),
    };
    let (kind, name, marker) = (quoted(&kind), quoted(&seat.name), quoted(&seat.marker));
    Ok(format!(
        "  {{ kind = {kind},{level} name = {name}, marker = {marker} }},"
    ))
}

fn quoted(value: &dyn ToString) -> String {
    value.to_string().to_toml_value()
}
