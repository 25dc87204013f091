//! A round as SGF, for other programs to open.

use board::WinRule;
use game::Match;
use square::{Mark, Place};
use variants::{Known, RulesExt};

use super::Verdict;
use super::sgf_entry::LONGEST_SIDE;

const LETTERS: &[u8; LONGEST_SIDE] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MOVES_PER_LINE: usize = 12;

/// Another program would take this game for a different one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "SGF holds only the standard game with five in a row, two players and sides of up to {LONGEST_SIDE}"
)]
pub struct NotForSgf;

/// The round of `played` as SGF, in which the first seat is Black. `verdict` is
/// the result to give if the round has not ended.
pub fn to_sgf(played: &Match, verdict: Option<Verdict>) -> Result<String, NotForSgf> {
    let (board, rules) = (played.board(), played.board().rules());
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
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[Freestyle]\n");
    for mark in rules.marks() {
        let name = played.table()[mark].name.to_string();
        let name = name.replace('\\', "\\\\").replace(']', "\\]");
        sgf += &format!("P{}[{name}]", side(mark));
    }
    if let Some(verdict) = Verdict::of(played).or(verdict) {
        sgf += &format!("RE[{}]", verdict.to_sgf());
    }
    for mark in rules.marks() {
        let own = board
            .set_up_marks()
            .iter()
            .filter(|(_, owner)| *owner == mark);
        let squares: String = own.map(|(place, _)| square(*place)).collect();
        if !squares.is_empty() {
            sgf += &format!("\nA{}{squares}", side(mark));
        }
    }
    if board.starter() != Mark::FIRST || !board.set_up_marks().is_empty() {
        sgf += &format!("PL[{}]", side(board.starter()));
    }
    for (made, place) in board.moves().iter().enumerate() {
        let line_end = if made % MOVES_PER_LINE == 0 { "\n" } else { "" };
        let mover = rules.mark_after(board.starter(), made);
        sgf += &format!("{line_end};{}{}", side(mover), square(*place));
    }
    Ok(sgf + ")\n")
}

fn side(mark: Mark) -> char {
    if mark == Mark::FIRST { 'B' } else { 'W' }
}

fn square(place: Place) -> String {
    let [column, row] = [place.x, place.y].map(|index| char::from(LETTERS[index]));
    format!("[{column}{row}]")
}
