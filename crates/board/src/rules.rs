use std::fmt;
use std::str::FromStr;

use square::{Mark, Place};

use crate::size::whole_number;
use crate::{Direction, Line, Size, View};

/// What it takes to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinRule {
    /// This many marks in a row, or more.
    InARow(usize),
    /// A whole row, a whole column, or a diagonal as long as the shorter side.
    WholeLine,
}

/// A size, a way to win and a number of seats that make sense together.
///
/// ```
/// use board::{Rules, WinRule};
///
/// let rules = Rules::new("9x9".parse()?, WinRule::InARow(3))?;
/// assert_eq!(rules.lines().count(), 224);
/// assert!(Rules::new("3x3".parse()?, WinRule::InARow(4)).is_err());
/// # Ok::<(), board::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    win: WinRule,
    seats: usize,
}

/// Why there can be no game under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not a size.
    #[error("a size is columns x rows, like 7x6, or one number for a square board")]
    MalformedSize,
    /// A side is 0, or too long.
    #[error("each side must be from 1 to {} squares", Size::MAX_SIDE)]
    SideOutOfRange,
    /// The board is 1x1.
    #[error("a 1x1 board has no room for a line")]
    OneSquare,
    /// The text is not a win rule.
    #[error("a win rule is how many in a row, like 4, or the word line")]
    MalformedWinRule,
    /// The number in a row is below 2, or fits nowhere.
    #[error("on {0} the number in a row must be from 2 to {longer}, the longer side", longer = .0.longer_side())]
    RowOutOfRange(Size),
    /// Whole lines on a board one square thick: the first move would win.
    #[error("winning by a whole line needs both sides to be at least 2, and the board is {0}")]
    TooThin(Size),
    /// Too few seats, or too many.
    #[error("a game takes 2 to {max} players, not {0}", max = Rules::MAX_SEATS)]
    SeatsOutOfRange(usize),
}

impl Rules {
    /// The most seats at one board.
    pub const MAX_SEATS: usize = 6;

    /// Rules for two seats, if `win` can be met on a board of `size`.
    pub fn new(size: Size, win: WinRule) -> Result<Rules, RulesError> {
        let seats = 2;
        match win {
            WinRule::InARow(k) if k < 2 || k > size.longer_side() => {
                Err(RulesError::RowOutOfRange(size))
            }
            WinRule::WholeLine if size.shorter_side() < 2 => Err(RulesError::TooThin(size)),
            _ => Ok(Rules { size, win, seats }),
        }
    }

    /// The usual rules for two seats on `size`: 3, 4 or 5 in a row as it grows.
    pub fn usual(size: Size) -> Rules {
        let k = match size.shorter_side() {
            ..=3 => 3,
            4..=6 => 4,
            _ => 5,
        };
        let (win, seats) = (WinRule::InARow(k.min(size.longer_side())), 2);
        Rules { size, win, seats }
    }

    /// The same rules for another number of seats.
    pub fn with_seats(self, seats: usize) -> Result<Rules, RulesError> {
        match seats {
            2..=Rules::MAX_SEATS => Ok(Rules { seats, ..self }),
            _ => Err(RulesError::SeatsOutOfRange(seats)),
        }
    }

    /// The size of the board.
    pub fn size(self) -> Size {
        self.size
    }

    /// What it takes to win.
    pub fn win(self) -> WinRule {
        self.win
    }

    /// How many play.
    pub fn seats(self) -> usize {
        self.seats
    }

    /// The mark of each seat, in order.
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        (0..self.seats).map(Mark::of_seat)
    }

    /// Whose turn comes `turns` after the turn of `mark`.
    pub fn mark_after(self, mark: Mark, turns: usize) -> Mark {
        Mark::of_seat((mark.seat() % self.seats + turns % self.seats) % self.seats)
    }

    /// How long a winning line is. This is all that sets the two rules apart.
    pub fn line_length(self, direction: Direction) -> usize {
        match (self.win, direction) {
            (WinRule::InARow(k), _) => k,
            (WinRule::WholeLine, Direction::Across) => self.size.width(),
            (WinRule::WholeLine, Direction::Down) => self.size.height(),
            (WinRule::WholeLine, _) => self.size.shorter_side(),
        }
    }

    /// Every winning line, once. None is worked out until it is asked for.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let columns = View::new(self.size, direction).columns();
            columns.flat_map(move |column| column.windows(self.line_length(direction)))
        })
    }

    /// The winning lines that hold `place`, found without looking at the rest.
    pub fn lines_through(self, place: Place) -> impl Iterator<Item = Line> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let length = self.line_length(direction);
            let nearby = View::new(self.size, direction).column_around(place, length - 1);
            nearby.windows(length)
        })
    }
}

impl Default for Rules {
    /// The game everyone knows: 3x3, three in a row, two seats.
    fn default() -> Rules {
        Rules::usual(Size::default())
    }
}

impl fmt::Display for WinRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WinRule::InARow(k) => write!(f, "{k}"),
            WinRule::WholeLine => write!(f, "line"),
        }
    }
}

impl FromStr for WinRule {
    type Err = RulesError;

    /// Reads `4` or `line`.
    fn from_str(text: &str) -> Result<WinRule, RulesError> {
        if text.trim().eq_ignore_ascii_case("line") {
            return Ok(WinRule::WholeLine);
        }
        let k = whole_number(text).ok_or(RulesError::MalformedWinRule)?;
        Ok(WinRule::InARow(k))
    }
}
