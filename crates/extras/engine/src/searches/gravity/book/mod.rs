//! The opening book: how the first player wins 7x6, as far as the solver is too
//! slow to find that during a game.
//!
//! Each line of `games.txt` is a game, one column a digit, whose last move the
//! solver proved to win. `tuner book` computes that file.

#[cfg(test)]
mod tests;

use board::{Board, WinRule};
use variants::Known;

use super::grid::{ConnectFour, Grid};
use super::mask::Mask;
use super::position::Position;
use crate::base::{Finding, Meter, Terms, Value};

const GAMES: &str = include_str!("games.txt");

/// The value of `board` and a move that keeps it, if `meter` allows a book.
pub(crate) fn look_up(board: &Board, meter: &Meter) -> Option<Finding> {
    let Terms {
        variant: Known::Gravity,
        win: WinRule::InARow(4),
        seats: 2,
        size,
    } = Terms::of(board.rules())?
    else {
        return None;
    };
    if !meter.has_book() || (size.width(), size.height()) != (7, 6) {
        return None;
    }
    let (grid, wanted) = (ConnectFour, Position::of(ConnectFour, board));
    let marks = (wanted.mover, wanted.follower);
    let image = (grid.mirrored(marks.0), grid.mirrored(marks.1));
    let played = (marks.0 | marks.1).count() as usize;
    let near = |game: &&str| game.len() == played || game.len() == played + 1;
    GAMES.lines().filter(near).find_map(|game| {
        let (so_far, next) = game.as_bytes().split_at(played);
        let position = position_after(so_far);
        let (value, square) = match next {
            [digit] => (Value::Win, landing_square(&position, *digit)),
            _ => (Value::Loss, delaying_move(&position)),
        };
        match (position.mover, position.follower) {
            found if found == marks => Some(Finding::proved(grid.place_of(square), value)),
            found if found == image => {
                Some(Finding::proved(grid.place_of(grid.mirrored(square)), value))
            }
            _ => None,
        }
    })
}

fn position_after(digits: &[u8]) -> Position<u64> {
    let empty = Position::with_marks(ConnectFour, 0, 0);
    digits.iter().fold(empty, |position, &digit| {
        position.after(ConnectFour, landing_square(&position, digit))
    })
}

fn landing_square(position: &Position<u64>, digit: u8) -> u64 {
    let floor = u64::bit(u32::from(digit - b'1') * ConnectFour.stride());
    position.playable & ConnectFour.columns_of(floor)
}

/// Every move loses, but one that does not lose at once looks better.
fn delaying_move(position: &Position<u64>) -> u64 {
    let safe = position.safe_moves().singles().next();
    safe.unwrap_or(position.playable.first())
}
