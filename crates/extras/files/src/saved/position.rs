//! The marks that were set up before a round's first move, as a row of text for
//! each row of the board. A mark is its seat's number, which unlike a marker is
//! always one byte.

use std::collections::BTreeMap;

use board::{Board, Rules, Size};
use square::{Mark, Place};

use crate::saved::field::{Fault, Field};

const EMPTY: char = '.';

/// Each row, in quotes.
pub(crate) fn write(size: Size, marks: &[(Place, Mark)]) -> Vec<String> {
    let mut rows = vec![EMPTY.to_string().repeat(size.width()); size.height()];
    for (place, mark) in marks {
        rows[place.y].replace_range(place.x..=place.x, &(mark.seat() + 1).to_string());
    }
    rows.iter().map(|row| format!("\"{row}\"")).collect()
}

pub(crate) fn read(field: Field, rules: Rules, starter: Mark) -> Result<Board, Fault> {
    let (width, height) = (rules.size().width(), rules.size().height());
    let rows = field.items("position")?;
    if rows.len() != height {
        return Err(field.fault(format!(
            "the position needs {height} rows, as the board has"
        )));
    }
    let mut marks = BTreeMap::new();
    for (y, row) in rows.iter().enumerate() {
        let squares = row.text("a row of the position")?;
        if squares.chars().count() != width {
            return Err(row.fault(format!("each row of the position needs {width} squares")));
        }
        for (x, square) in squares.chars().enumerate() {
            match square.to_digit(10).map(|number| number as usize) {
                Some(number) if (1..=rules.seats()).contains(&number) => {
                    marks.insert(Place::new(x, y), Mark::of_seat(number - 1));
                }
                None if square == EMPTY => {}
                _ => {
                    let seats = rules.seats();
                    let cause =
                        format!("a square of the position is a dot, or a seat from 1 to {seats}");
                    return Err(row.fault(cause));
                }
            }
        }
    }
    field.check(Board::set_up(rules, marks, starter))
}
