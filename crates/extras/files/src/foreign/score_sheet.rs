//! What is written round the moves of a list: a heading, the movers' names, a
//! result, or a solver's address.

use board::Board;
use game::{Match, Seat};
use square::{Mark, Place};
use variants::{MovesBy, RulesExt};

use super::list::is_a_move;

const HEADING: &str = "moves:";
const ADDRESS_END: &str = "pos=";

/// The last is `½-½` once its fractions are spelled out.
const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "0.5-0.5", "*", "1⁄2-1⁄2"];

/// A list with nothing in it but moves.
pub struct Bare {
    /// The moves.
    pub list: String,
    /// Who is said to make each move, where the list names a seat.
    pub movers: Vec<Option<Mark>>,
}

/// `text` with all but its moves taken out. They are to be played from `start`.
pub fn bare(text: &str, start: &Match) -> Bare {
    let text = text.replace(['–', '−'], "-");
    let list = without_result(without_heading(text.trim(), start.board()));
    named_entries(list, start).unwrap_or_else(|| Bare {
        list: list.to_owned(),
        movers: Vec::new(),
    })
}

fn without_heading<'a>(text: &'a str, board: &Board) -> &'a str {
    if board.rules().moves_by() == MovesBy::Column
        && let Some((_, columns)) = text.rsplit_once(ADDRESS_END)
    {
        return columns;
    }
    match text.split_at_checked(HEADING.len()) {
        Some((heading, list)) if heading.eq_ignore_ascii_case(HEADING) => list,
        _ => text,
    }
}

fn without_result(list: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || ",;".contains(c);
    let before = RESULTS
        .iter()
        .filter_map(|result| list.trim_end_matches('.').strip_suffix(result));
    let mut before = before.filter(|moves| moves.is_empty() || moves.ends_with(is_gap));
    before
        .next()
        .map_or(list, |moves| moves.trim_end_matches(is_gap))
}

/// Reads `1. X a1, 2. Ada Lovelace b1.`, which `review` prints.
fn named_entries(list: &str, start: &Match) -> Option<Bare> {
    let list = list.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = Some(list.strip_prefix("1. ")?);
    let (mut squares, mut movers, mut has_names) = (Vec::new(), Vec::new(), false);
    while let Some(text) = rest {
        let parts = text.split_once(&format!(", {}. ", squares.len() + 2));
        let entry = parts.map_or(text.trim_end_matches('.'), |(entry, _)| entry);
        rest = parts.map(|(_, rest)| rest);

        let (name, square) = entry.rsplit_once(' ')?;
        square.parse::<Place>().ok()?;
        let is_named = |seat: &Seat| {
            [seat.name.to_string(), seat.marker.to_string()].contains(&name.to_owned())
        };
        let mover = start
            .table()
            .seats()
            .iter()
            .position(is_named)
            .map(Mark::of_seat);
        // In `1. b2 a1, 2. c3 a3` what stands first is a move. So it is in `1. b2 a1 2. c3`.
        let is_word = name.starts_with(|c: char| !c.is_ascii_digit()) && !name.contains(". ");
        let has_move = name.split(' ').any(|word| is_a_move(word, start.board()));
        has_names |= mover.is_some() || (is_word && !has_move && !name.contains(char::is_numeric));
        squares.push(square);
        movers.push(mover);
    }
    let list = squares.join(" ");
    has_names.then_some(Bare { list, movers })
}
