//! Writing a match as TOML. `docs/saving.md` describes the format.

use board::WinRule;
use toml::Value;

use crate::round::Step;
use crate::{Match, Name, Seat};

pub(crate) const FORMAT: i64 = 1;
const MOVES_PER_LINE: usize = 10;

/// A seat holds a player that is not one of the game's own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is a kind of player that a saved game cannot bring back")]
pub struct Unsavable(Name);

impl Match {
    /// The match as a short text that [`Match::from_toml`] reads back.
    ///
    /// The lines are laid out here and not by `serde`, to put the moves last.
    /// A file that was cut off anywhere then fails to load, where it might
    /// have passed for an earlier position.
    pub fn to_toml(&self) -> Result<String, Unsavable> {
        let (board, length) = (self.board(), self.length());
        let win = match board.rules().win() {
            WinRule::InARow(k) => k.to_string(),
            other => quoted(&other),
        };
        let mut lines = vec![
            format!("format = {FORMAT}"),
            format!("size = {}", quoted(&board.size())),
            format!("win = {win}"),
            "seats = [".to_owned(),
        ];
        for seat in self.table().seats() {
            lines.push(seat_line(seat)?);
        }
        lines.push("]".to_owned());
        lines.extend(length.first_to.map(|wins| format!("first_to = {wins}")));
        lines.extend(length.rounds.map(|rounds| format!("rounds = {rounds}")));
        lines.push(format!("seed = {}", self.seed()));

        let (wins, draws) = (&self.earlier.wins, self.earlier.draws);
        lines.push(format!(
            "score = {{ wins = {wins:?}, draws = {draws} }} # before this round"
        ));
        lines.push(format!(
            "starter = {} # the seat that began this round",
            board.starter().seat() + 1
        ));
        match self.round().early_end() {
            Some(Step::Resign) => lines.push("ended = \"resign\"".to_owned()),
            Some(Step::Draw) => lines.push("ended = \"draw\"".to_owned()),
            Some(Step::Move(_)) | None => {}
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
}

fn seat_line(seat: &Seat) -> Result<String, Unsavable> {
    let kind = seat.kind().ok_or_else(|| Unsavable(seat.name().clone()))?;
    let (kind, name, marker) = (quoted(&kind), quoted(seat.name()), quoted(seat.marker()));
    Ok(format!(
        "  {{ kind = {kind}, name = {name}, marker = {marker} }},"
    ))
}

fn quoted(value: &dyn ToString) -> String {
    Value::String(value.to_string()).to_string()
}
