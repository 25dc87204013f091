//! A match as SGF, for other programs to open.

use board::WinRule;
use square::{Mark, Place};
use variants::{Known, RulesExt};

use super::Verdict;
use super::rule::name_in_sgf;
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
    "SGF holds only five in a row, by the standard, exact or renju rule, with two players and sides of up to {LONGEST_SIDE}"
)]
pub struct NotForSgf;

/// A game of SGF for each round of `game`. The first seat is Black, but under exact
/// and renju it is whoever starts. `verdict` is the result to give if the newest has not ended.
pub fn to_sgf(game: &SavedGame, verdict: Option<Verdict>) -> Result<String, NotForSgf> {
    let rules = game.rules;
    let (width, height) = (rules.size().width(), rules.size().height());
    let fits = rules.win() == WinRule::InARow(5)
        && rules.seats() == 2
        && width.max(height) <= LONGEST_SIDE;
    let rule = rules
        .known()
        .and_then(name_in_sgf)
        .filter(|_| fits)
        .ok_or(NotForSgf)?;

    let size = if width == height {
        width.to_string()
    } else {
        format!("{width}:{height}")
    };
    let heading = format!("{OPENING}{size}]RU[{rule}]\n");
    let mut sgf = String::new();
    for round in &game.past {
        sgf += &one_game(&heading, game, round, None);
    }
    Ok(sgf + &one_game(&heading, game, &game.round, verdict))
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

fn one_game(
    heading: &str,
    game: &SavedGame,
    round: &SavedRound,
    verdict: Option<Verdict>,
) -> String {
    let changes_hands = !game.rules.is(Known::Standard) && round.set_up.is_empty();
    let black = if changes_hands {
        round.starter
    } else {
        Mark::FIRST
    };
    let marks = [black, game.rules.mark_after(black, 1)];
    let side = |mark| if mark == black { 'B' } else { 'W' };

    let mut sgf = heading.to_owned();
    for mark in marks {
        let name = game.seats[mark.seat()].name.to_string();
        let name = name.replace('\\', "\\\\").replace(']', "\\]");
        sgf += &format!("P{}[{name}]", side(mark));
    }
    if let Some(verdict) = Verdict::of(round).or(verdict) {
        sgf += &format!("RE[{}]", verdict.to_sgf(black));
    }
    for mark in marks {
        let own = round.set_up.iter().filter(|(_, owner)| *owner == mark);
        let squares: String = own.map(|(place, _)| square(*place)).collect();
        if !squares.is_empty() {
            sgf += &format!("\nA{}{squares}", side(mark));
        }
    }
    if round.starter != black || !round.set_up.is_empty() {
        sgf += &format!("PL[{}]", side(round.starter));
    }
    for (made, place) in round.moves.iter().enumerate() {
        let line_end = if made % MOVES_PER_LINE == 0 { "\n" } else { "" };
        let mover = game.rules.mark_after(round.starter, made);
        sgf += &format!("{line_end};{}{}", side(mover), square(*place));
    }
    sgf + ")\n"
}

fn square(place: Place) -> String {
    let [column, row] = [place.x, place.y].map(|index| char::from(LETTERS[index]));
    format!("[{column}{row}]")
}
