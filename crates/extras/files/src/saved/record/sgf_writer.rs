//! A match as SGF, for other programs to open.

use board::WinRule;
use square::{Mark, Place};
use variants::{Known, RulesExt};

use super::Verdict;
use super::sgf_entry::LONGEST_SIDE;
use super::sgf_tokens::{Token, Tokens};
use crate::saved::SavedGame;
use crate::saved::round::SavedRound;

const LETTERS: &[u8; LONGEST_SIDE] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MOVES_PER_LINE: usize = 12;

/// How each game that we write begins, and every property that it may have.
const OPENING: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[";
const PROPERTIES: [&str; 13] = [
    "FF", "GM", "CA", "SZ", "RU", "PB", "PW", "RE", "AB", "AW", "PL", "B", "W",
];

/// Another program would take this game for a different one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "SGF holds only the standard game with five in a row, two players and sides of up to {LONGEST_SIDE}"
)]
pub struct NotForSgf;

/// A game of SGF for each round of `game`, in which the first seat is Black. `verdict`
/// is the result to give if the newest has not ended.
pub fn to_sgf(game: &SavedGame, verdict: Option<Verdict>) -> Result<String, NotForSgf> {
    let rules = game.rules;
    let (width, height) = (rules.size().width(), rules.size().height());
    let is_five_in_a_row = rules.is(Known::Standard) && rules.win() == WinRule::InARow(5);
    if !is_five_in_a_row || rules.seats() != 2 || width.max(height) > LONGEST_SIDE {
        return Err(NotForSgf);
    }

    let size = if width == height {
        width.to_string()
    } else {
        format!("{width}:{height}")
    };
    let mut heading = format!("{OPENING}{size}]RU[Freestyle]\n");
    for (mark, seat) in rules.marks().zip(&game.seats) {
        let name = seat.name.to_string();
        let name = name.replace('\\', "\\\\").replace(']', "\\]");
        heading += &format!("P{}[{name}]", side(mark));
    }
    let mut sgf = String::new();
    for round in &game.past {
        sgf += &one_game(&heading, round, None);
    }
    Ok(sgf + &one_game(&heading, &game.round, verdict))
}

/// Whether `text` is SGF as we write it, with nothing that a person or another program added.
pub fn is_our_sgf(text: &str) -> bool {
    let mut tokens = Tokens::new(text, 0);
    loop {
        match tokens.next() {
            Ok(None) => return text.starts_with(OPENING),
            Ok(Some((start, Token::Open))) if !text[start..].starts_with(OPENING) => return false,
            Ok(Some((_, Token::Name(name)))) if !PROPERTIES.contains(&name) => return false,
            Ok(Some(_)) => {}
            Err(_) => return false,
        }
    }
}

fn one_game(heading: &str, round: &SavedRound, verdict: Option<Verdict>) -> String {
    let marks = [Mark::FIRST, Mark::SECOND];
    let mut sgf = heading.to_owned();
    if let Some(verdict) = Verdict::of(round).or(verdict) {
        sgf += &format!("RE[{}]", verdict.to_sgf());
    }
    for mark in marks {
        let own = round.set_up.iter().filter(|(_, owner)| *owner == mark);
        let squares: String = own.map(|(place, _)| square(*place)).collect();
        if !squares.is_empty() {
            sgf += &format!("\nA{}{squares}", side(mark));
        }
    }
    if round.starter != Mark::FIRST || !round.set_up.is_empty() {
        sgf += &format!("PL[{}]", side(round.starter));
    }
    for (made, place) in round.moves.iter().enumerate() {
        let line_end = if made % MOVES_PER_LINE == 0 { "\n" } else { "" };
        let mover = marks[(round.starter.seat() + made) % marks.len()];
        sgf += &format!("{line_end};{}{}", side(mover), square(*place));
    }
    sgf + ")\n"
}

fn side(mark: Mark) -> char {
    if mark == Mark::FIRST { 'B' } else { 'W' }
}

fn square(place: Place) -> String {
    let [column, row] = [place.x, place.y].map(|index| char::from(LETTERS[index]));
    format!("[{column}{row}]")
}
