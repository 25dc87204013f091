use std::error::Error;
use std::fmt;

use crate::variant::{Standard, Variant};
use crate::view::{Line, View};

/// With nine a side, no square's number has more than two digits.
const MAX_SIDE: usize = 9;

/// A size and a number in a row that make sense together.
///
/// The fields are private and `parse` checks them, so no other code has to.
#[derive(Clone, Copy)]
pub struct Rules {
    width: usize,
    height: usize,
    in_a_row: usize,
    /// A variant has no fields, so one of each lasts as long as the program: that is `'static`.
    variant: &'static dyn Variant,
}

#[derive(Debug)]
pub enum RulesError {
    BadSize,
    BadRow,
}

impl Rules {
    /// Reads what was typed after `--size` and `--win`. A size of `4` means `4x4`.
    pub fn parse(size: &str, win: &str) -> Result<Rules, RulesError> {
        let (width, height) = size.split_once('x').unwrap_or((size, size));
        let width = parse_side(width)?;
        let height = parse_side(height)?;
        let in_a_row = match win.parse() {
            Ok(length) if (2..=width.max(height)).contains(&length) => length,
            _ => return Err(RulesError::BadRow),
        };
        Ok(Rules {
            width,
            height,
            in_a_row,
            variant: &Standard,
        })
    }

    pub fn with_variant(mut self, variant: &'static dyn Variant) -> Rules {
        self.variant = variant;
        self
    }

    pub fn variant(self) -> &'static dyn Variant {
        self.variant
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    /// Every winning line.
    pub fn lines(self) -> Vec<Line> {
        let (width, height) = (self.width, self.height);
        let across = View::new(width, height).rows();
        let down = View::new(width, height).columns();
        let down_left = View::new(width, height).offset().columns();
        let down_right = View::new(width, height).mirror().offset().columns();

        let mut lines = Vec::new();
        lines.extend(pieces(across, self.in_a_row));
        lines.extend(pieces(down, self.in_a_row));
        lines.extend(pieces(down_left, self.in_a_row));
        lines.extend(pieces(down_right, self.in_a_row));
        lines
    }
}

/// Every piece of `length` squares in these runs: 1 2 3 4 holds 1 2 3 and 2 3 4.
fn pieces(runs: Vec<Line>, length: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for run in runs {
        for window in run.windows(length) {
            lines.push(window.to_vec());
        }
    }
    lines
}

fn parse_side(text: &str) -> Result<usize, RulesError> {
    match text.parse() {
        Ok(side) if (1..=MAX_SIDE).contains(&side) => Ok(side),
        _ => Err(RulesError::BadSize),
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RulesError::BadSize => write!(f, "a size is like 7x6, with sides from 1 to {MAX_SIDE}"),
            RulesError::BadRow => write!(f, "--win must be from 2 to the board's longer side"),
        }
    }
}

impl Error for RulesError {}
