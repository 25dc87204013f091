use std::error::Error;
use std::fmt;

use crate::size::Size;
use crate::view::{Line, View};

/// A size and a number in a row that make sense together.
#[derive(Clone, Copy)]
pub struct Rules {
    size: Size,
    in_a_row: usize,
}

#[derive(Debug)]
pub enum RulesError {
    BadSize,
    BadRow,
}

impl Rules {
    /// Reads what was typed after `--size` and `--win`.
    pub fn parse(size: &str, win: &str) -> Result<Rules, RulesError> {
        let size = Size::parse(size)?;
        let longer_side = size.width().max(size.height());
        match win.parse() {
            Ok(in_a_row) if (2..=longer_side).contains(&in_a_row) => Ok(Rules { size, in_a_row }),
            _ => Err(RulesError::BadRow),
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// Every winning line.
    pub fn lines(self) -> Vec<Line> {
        let across = View::new(self.size).rows();
        let down = View::new(self.size).columns();
        let down_left = View::new(self.size).offset().columns();
        let down_right = View::new(self.size).mirror().offset().columns();

        let mut lines = Vec::new();
        lines.extend(windows(across, self.in_a_row));
        lines.extend(windows(down, self.in_a_row));
        lines.extend(windows(down_left, self.in_a_row));
        lines.extend(windows(down_right, self.in_a_row));
        lines
    }
}

/// Every piece of `length` squares in these runs: 1 2 3 4 holds 1 2 3 and 2 3 4.
fn windows(runs: Vec<Line>, length: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for run in runs {
        for window in run.windows(length) {
            lines.push(window.to_vec());
        }
    }
    lines
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = Size::MAX_SIDE;
        match self {
            RulesError::BadSize => write!(f, "a size is like 7x6, with sides from 1 to {most}"),
            RulesError::BadRow => write!(f, "--win must be from 2 to the board's longer side"),
        }
    }
}

impl Error for RulesError {}
