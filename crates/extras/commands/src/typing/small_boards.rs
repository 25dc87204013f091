//! A move in Ultimate: a square's name, or the digits of a small board and a square in it.

use board::{Board, Size};
use square::Place;
use variants::{RowsFrom, SmallBoard, UltimateBoard};

use super::InputError;
use super::sides::read_sides;
use super::squares::read_square;
use super::words::{has_negative_number, number, split};

/// The square that `line` asks for on `board`.
pub(crate) fn read_small_move(
    line: &str,
    board: &Board,
    rows_from: RowsFrom,
) -> Result<Place, InputError> {
    let words = split(line)?;
    let small_size = Size::default();
    // `top left` is a square of the small board, as `1` is.
    let digits = match (read_sides(&words, small_size)?, words.as_slice()) {
        (Some(spot), _) => small_size.number_of(spot).to_string(),
        (None, [word]) if number(word).is_some() && !has_negative_number(line) => word.clone(),
        // These could be a board and a square, or a row and a column.
        (None, [one, other]) if number(one).is_some() && number(other).is_some() => String::new(),
        _ => return read_square(line, board.size(), rows_from).or(Err(InputError::NotASmallMove)),
    };

    let digits: Vec<usize> = digits
        .bytes()
        .map(|digit| usize::from(digit - b'0'))
        .collect();
    let (small, square) = match (digits.as_slice(), board.playable_small_boards().as_slice()) {
        ([small, square], _) => (SmallBoard::numbered(*small), *square),
        ([square], [only]) => (Some(*only), *square),
        ([_], _) => return Err(InputError::WhichSmallBoard),
        _ => return Err(InputError::NotASmallMove),
    };
    let place = small
        .zip(square.checked_sub(1))
        .and_then(|(small, index)| small.places().nth(index));
    place.ok_or(InputError::NotASmallMove)
}
