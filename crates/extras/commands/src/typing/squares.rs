//! A square by its number, its name, or its row and column.

use board::Size;
use square::{NameError, Place};
use variants::RowsFrom;

use super::InputError;
use super::sides::read_sides;
use super::words::{has_negative_number, number, split};

/// The square that `line` names on a board of `size`.
pub(crate) fn read_square(
    line: &str,
    size: Size,
    rows_from: RowsFrom,
) -> Result<Place, InputError> {
    let words = split(line)?;
    if let Some(place) = read_sides(&words, size)? {
        return Ok(place);
    }

    // A slice can be matched by its length, giving a name to each item.
    let place = match words.as_slice() {
        [only] => by_number(only, size)?,
        [first, second] => by_two_words(first, second, size)?,
        [label, value, other_label, other_value] => {
            if is_row(label) && is_column(other_label) {
                by_column_and_row(other_value, value, size)?
            } else if is_column(label) && is_row(other_label) {
                by_column_and_row(value, other_value, size)?
            } else {
                return Err(InputError::NotUnderstood(size));
            }
        }
        _ => return Err(InputError::NotUnderstood(size)),
    };
    if has_negative_number(line) {
        return Err(InputError::OffTheBoard(size));
    }
    // A square's number is the same whichever way the rows count.
    Ok(if words.len() == 1 {
        place
    } else {
        rows_from.renamed(place, size)
    })
}

fn is_row(word: &str) -> bool {
    word == "row"
}

pub(super) fn is_column(word: &str) -> bool {
    word == "col" || word == "column"
}

/// `5`
fn by_number(word: &str, size: Size) -> Result<Place, InputError> {
    let number = number(word).ok_or(InputError::NotUnderstood(size))?;
    size.place_numbered(number)
        .ok_or(InputError::OffTheBoard(size))
}

/// `b 2`, `2 b` or `2 2`
fn by_two_words(first: &str, second: &str, size: Size) -> Result<Place, InputError> {
    let (Some(first), Some(second)) = (number(first), number(second)) else {
        return by_name(first, second, size);
    };
    // Some people give the column first and some the row, so a guess would
    // often mark the wrong square. It is played only if it can mean just one.
    let column_first = counted_from_one(first, second, size);
    let row_first = counted_from_one(second, first, size);
    match (column_first, row_first) {
        (Some(one), Some(other)) if one != other => Err(InputError::Ambiguous(one, other)),
        (Some(place), _) | (None, Some(place)) => Ok(place),
        (None, None) => Err(InputError::OffTheBoard(size)),
    }
}

/// The values of `col 3 row 2` or `col c row 2`.
fn by_column_and_row(column: &str, row: &str, size: Size) -> Result<Place, InputError> {
    match (number(column), number(row)) {
        (Some(column), Some(row)) => {
            counted_from_one(column, row, size).ok_or(InputError::OffTheBoard(size))
        }
        (None, Some(_)) => by_name(column, row, size),
        (_, None) => Err(InputError::NotUnderstood(size)),
    }
}

/// Letters and digits, in either order.
fn by_name(first: &str, second: &str, size: Size) -> Result<Place, InputError> {
    if is_row(first) || is_column(first) {
        return Err(InputError::SeveralSquares(size));
    }
    match format!("{first} {second}").parse() {
        Ok(place) if size.contains(place) => Ok(place),
        Ok(_) | Err(NameError::OutOfRange) => Err(InputError::OffTheBoard(size)),
        Err(_) => Err(InputError::NotUnderstood(size)),
    }
}

fn counted_from_one(column: usize, row: usize, size: Size) -> Option<Place> {
    if (1..=size.width()).contains(&column) && (1..=size.height()).contains(&row) {
        Some(Place::new(column - 1, row - 1))
    } else {
        None
    }
}
