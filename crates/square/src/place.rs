use std::fmt;
use std::str::FromStr;

const LETTERS: usize = 26;

/// Where a square is. (0, 0) is the top left and is named `a1`.
///
/// Places sort in reading order. A place may lie beyond the edge of a board:
/// only the board can tell.
///
/// ```
/// use square::Place;
///
/// assert_eq!(Place::new(26, 11).to_string(), "aa12");
/// assert_eq!("3 B".parse(), Ok(Place::new(1, 2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    // A derived `Ord` compares the fields in this order, so rows come first.
    /// The row, counted from 0 at the top.
    pub y: usize,
    /// The column, counted from 0 at the left.
    pub x: usize,
}

/// Why some text is not the name of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is not a column and a row.
    #[error("a square is named by a letter and a number, like b2")]
    Malformed,
    /// It is, but no board has them: row 0, or a number too large to count.
    #[error("no board has such a square")]
    OutOfRange,
}

impl Place {
    /// The place in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Place {
        Place { x, y }
    }

    /// The column's letters, as in a spreadsheet: `a` to `z`, then `aa`, `ab`.
    pub fn column_name(self) -> String {
        let letter = char::from(b'a' + (self.x % LETTERS) as u8);
        match self.x / LETTERS {
            0 => letter.to_string(),
            laps => format!("{}{letter}", Place::new(laps - 1, 0).column_name()),
        }
    }

    /// The row's number, counted from 1.
    pub fn row_name(self) -> String {
        self.y.saturating_add(1).to_string()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&(self.column_name() + &self.row_name()))
    }
}

impl FromStr for Place {
    type Err = NameError;

    /// Reads `b3`, `B3`, `b 3`, `b,3` or `3b`.
    fn from_str(text: &str) -> Result<Place, NameError> {
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let is_digit = |c: char| c.is_ascii_digit();

        let text = text.trim();
        let letters = text.trim_matches(is_digit).trim_matches(is_gap);
        let digits = text.trim_matches(is_letter).trim_matches(is_gap);
        let has_both = !letters.is_empty() && !digits.is_empty();
        if !(has_both && letters.chars().all(is_letter) && digits.chars().all(is_digit)) {
            return Err(NameError::Malformed);
        }
        match (column_number(letters), digits.parse::<usize>()) {
            (Some(column), Ok(row @ 1..)) => Ok(Place::new(column - 1, row - 1)),
            _ => Err(NameError::OutOfRange),
        }
    }
}

/// `a` is 1, `z` is 26 and `aa` is 27.
fn column_number(letters: &str) -> Option<usize> {
    letters.bytes().try_fold(0_usize, |number, letter| {
        let value = usize::from(letter.to_ascii_lowercase() - b'a') + 1;
        number.checked_mul(LETTERS)?.checked_add(value)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_named_as_in_a_spreadsheet() {
        let names = [0, 25, 26, 51, 52, 255, 701, 702].map(|x| Place::new(x, 0).column_name());
        assert_eq!(names, ["a", "z", "aa", "az", "ba", "iv", "zz", "aaa"]);
    }

    #[test]
    fn every_name_reads_back_as_its_place() {
        for place in (0..800).map(|n| Place::new(n, 799 - n)) {
            assert_eq!(place.to_string().parse(), Ok(place));
        }
    }

    #[test]
    fn case_order_and_spaces_do_not_matter() {
        for text in ["b3", "B3", "b 3", "3b", " 3 B\r\n", "b,3", "b03"] {
            assert_eq!(text.parse(), Ok(Place::new(1, 2)), "{text:?}");
        }
    }

    #[test]
    fn a_name_is_one_column_and_one_row() {
        for text in ["", "b", "3", "b3b", "3b3", "b 3 4", "a b3", "b-3", "é3"] {
            assert_eq!(text.parse::<Place>(), Err(NameError::Malformed), "{text:?}");
        }
    }

    #[test]
    fn row_zero_and_endless_names_are_out_of_range() {
        for text in ["a0", "a99999999999999999999999", "zzzzzzzzzzzzzzzzzzzz1"] {
            assert_eq!(text.parse::<Place>(), Err(NameError::OutOfRange));
        }
    }

    #[test]
    fn places_sort_in_reading_order() {
        assert!(Place::new(2, 0) < Place::new(0, 1));
    }
}
