//! Reads `ratings.txt`: the points that a square adds to a seat's score.

use std::fmt;

use super::shape::Shape;
use super::threat::Threat;

/// A greater weight could overflow a rating, which is the sum of five.
const MAX_WEIGHT: u16 = 3000;

/// Each pair is for a seat that is to move, and for one that is waiting.
pub(super) struct Weights {
    pub(super) tempo: i16,
    pub(super) shapes: Vec<[i16; 2]>,
    pub(super) threats: Vec<[i16; 2]>,
}

/// Why a text is not a `ratings.txt`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RatingsError {
    /// The row with this name is missing or out of place.
    MissingRow(String),
    /// The row with this name lacks a weight, or has one that is out of range.
    BadWeight(String),
    /// This word follows the last row.
    Surplus(String),
}

impl fmt::Display for RatingsError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RatingsError::MissingRow(name) => write!(out, "{name} is missing or out of place"),
            RatingsError::BadWeight(name) => write!(
                out,
                "{name} needs each weight as a whole number from -{MAX_WEIGHT} to {MAX_WEIGHT}"
            ),
            RatingsError::Surplus(word) => write!(out, "{word:?} follows the last row"),
        }
    }
}

impl std::error::Error for RatingsError {}

impl Weights {
    /// Each line has a name and its numbers: the tempo, each shape, each threat.
    /// A `#` starts a comment.
    pub(super) fn read(text: &str) -> Result<Weights, RatingsError> {
        let rows = text.lines().filter_map(|line| line.split('#').next());
        let mut words = rows.flat_map(str::split_whitespace);
        let mut row = |name: String, numbers: usize| {
            if words.next() != Some(&name) {
                return Err(RatingsError::MissingRow(name));
            }
            let mut row = [0_i16; 2];
            for weight in &mut row[..numbers] {
                match words.next().map(str::parse::<i16>) {
                    Some(Ok(number)) if number.unsigned_abs() <= MAX_WEIGHT => *weight = number,
                    _ => return Err(RatingsError::BadWeight(name)),
                }
            }
            Ok(row)
        };
        let [tempo, _] = row("Tempo".to_owned(), 1)?;
        let (mut shapes, mut threats) = (Vec::new(), Vec::new());
        for shape in Shape::ALL {
            shapes.push(row(format!("Shape::{shape:?}"), 2)?);
        }
        for threat in Threat::ALL {
            threats.push(row(format!("Threat::{threat:?}"), 2)?);
        }
        match words.next() {
            Some(word) => Err(RatingsError::Surplus(word.to_owned())),
            None => Ok(Weights {
                tempo,
                shapes,
                threats,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("ratings.txt");

    #[test]
    fn a_file_with_the_line_ends_of_windows_reads_the_same() {
        let numbers = |text: &str| Weights::read(text).map(|it| (it.tempo, it.shapes, it.threats));
        let saved = FILE.replace('\n', "\r\n");
        assert_eq!(numbers(&saved), Ok(numbers(FILE).unwrap()));
    }

    #[test]
    fn a_fault_names_its_row() {
        let fault = |text: &str| Weights::read(text).err().unwrap().to_string();
        assert_eq!(fault(""), "Tempo is missing or out of place");
        assert_eq!(
            fault(&FILE.replace("Shape::Two", "Shape::Too")),
            "Shape::Two is missing or out of place"
        );
        for weight in ["3001", "-3001", "1.5", "#"] {
            assert_eq!(
                fault(&FILE.replace("Threat::Fork", &format!("Threat::Fork {weight}"))),
                "Threat::Fork needs each weight as a whole number from -3000 to 3000"
            );
        }
        assert_eq!(fault(&format!("{FILE}7")), "\"7\" follows the last row");
    }
}
