use std::fmt;
use std::str::FromStr;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// Where a square is. (0, 0) is the top left and is named `a1`.
///
/// Places sort in reading order. A place may lie beyond the edge of a board:
/// only the board can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    // A derived `Ord` compares the fields in this order, so rows come first.
    /// The row, counted from 0 at the top.
    pub y: usize,
    /// The column, counted from 0 at the left.
    pub x: usize,
}

/// Why some text is not the name of a place.
// The `thiserror` package turns each `#[error("...")]` into the message that `{}` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
        let mut name = String::new();
        let mut x = self.x;
        // As with the digits of a number, the last letter is found first.
        loop {
            let index = x % ALPHABET.len();
            name.insert_str(0, &ALPHABET[index..=index]);
            if x < ALPHABET.len() {
                return name;
            }
            // There is no letter for zero: `z` is followed by `aa`, not `ba`.
            x = x / ALPHABET.len() - 1;
        }
    }

    /// The row's number, counted from 1.
    pub fn row_name(self) -> String {
        // `saturating_add` stops at the largest number, where `+` would panic.
        self.y.saturating_add(1).to_string()
    }
}

// `Display` is what `{}` and `to_string` use.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Unlike `write!`, `pad` obeys a width such as `{:>4}`.
        f.pad(&(self.column_name() + &self.row_name()))
    }
}

// `FromStr` is what `"b3".parse()` uses.
impl FromStr for Place {
    type Err = NameError;

    /// Reads `b3`, `B3`, `b 3`, `b,3` or `3b`.
    fn from_str(text: &str) -> Result<Place, NameError> {
        // The letters are what is left when the digits are cut off the ends, and the
        // other way round. `|c| ...` is a closure, like a Ruby block or a Python lambda.
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let is_digit = |c: char| c.is_ascii_digit();
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let letters = text.trim().trim_matches(is_digit).trim_matches(is_gap);
        let digits = text.trim().trim_matches(is_letter).trim_matches(is_gap);

        let has_column = !letters.is_empty() && letters.chars().all(is_letter);
        let has_row = !digits.is_empty() && digits.chars().all(is_digit);
        if !has_column || !has_row {
            return Err(NameError::Malformed);
        }
        // Names count from 1, and places from 0.
        match (column_number(letters), digits.parse::<usize>()) {
            (Some(column), Ok(row)) if row > 0 => Ok(Place::new(column - 1, row - 1)),
            _ => Err(NameError::OutOfRange),
        }
    }
}

/// `a` is 1, `z` is 26 and `aa` is 27. `None` if it is too large to count.
fn column_number(letters: &str) -> Option<usize> {
    let mut number: usize = 0;
    for letter in letters.to_lowercase().chars() {
        // This is `number * 26 + value`. Each `?` returns `None` where that would overflow.
        let value = ALPHABET.find(letter)? + 1;
        number = number.checked_mul(ALPHABET.len())?.checked_add(value)?;
    }
    Some(number)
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
