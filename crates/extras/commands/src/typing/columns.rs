//! A move under gravity: a column, or the square where the mark lands.

use board::Board;
use square::Place;
use variants::{GravityBoard, RowsFrom};

use super::InputError;
use super::squares::{is_column, read_square};
use super::words::{has_negative_number, number, split};

/// The square that `line` asks for on `board`.
pub(crate) fn read_column(
    line: &str,
    board: &Board,
    rows_from: RowsFrom,
) -> Result<Place, InputError> {
    let size = board.size();
    let words = split(line)?;
    let word = match words.as_slice() {
        [word] => word,
        [label, word] if is_column(label) => word,
        // A whole square is passed on as it is. The board refuses any but the
        // landing square.
        _ => {
            return match read_square(line, size, rows_from) {
                Err(InputError::NotUnderstood(_) | InputError::OffTheBoard(_)) => {
                    Err(InputError::NoSuchColumn(size))
                }
                other => other,
            };
        }
    };

    let x = match column_named(word, size.width()) {
        Some(x) if x < size.width() && !has_negative_number(line) => x,
        _ => return Err(InputError::NoSuchColumn(size)),
    };
    let top = Place::new(x, 0);
    board.landing_place(x).ok_or(InputError::ColumnFull(top))
}

/// The x of the column that is called `4`, `d` or `middle`.
fn column_named(word: &str, width: usize) -> Option<usize> {
    if let Some(number) = number(word) {
        return number.checked_sub(1); // There is no column 0.
    }
    match word {
        "left" => Some(0),
        "right" => Some(width - 1),
        "middle" | "centre" | "center" if width % 2 == 1 => Some(width / 2),
        letters => {
            let top: Place = format!("{letters}1").parse().ok()?;
            Some(top.x)
        }
    }
}
