use square::{Mark, Place};

use crate::{Direction, Line, RulesError, Size, Standard, Variant, View, WinRule};

/// A size, a way to win, a number of seats and a variant that make sense together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    win: WinRule,
    seats: usize,
    /// `'static` is a borrow that lasts as long as the program, as `&Standard` does.
    variant: &'static dyn Variant,
}

impl Rules {
    /// The most seats at one board.
    pub const MAX_SEATS: usize = 6;

    /// Standard rules for two seats, if `win` can be met on a board of `size`.
    pub fn new(size: Size, win: WinRule) -> Result<Rules, RulesError> {
        Rules::usual(size).with_win(win)
    }

    /// Standard rules for two seats on `size`: 3, 4 or 5 in a row as it grows.
    pub fn usual(size: Size) -> Rules {
        let length = match size.shorter_side() {
            0..=3 => 3,
            4..=6 => 4,
            7.. => 5,
        };
        Rules {
            size,
            win: WinRule::InARow(size.longer_side().min(length)), // Three would not fit 2x2.
            seats: 2,
            variant: &Standard,
        }
    }

    /// The same rules for another number of seats.
    pub fn with_seats(self, seats: usize) -> Result<Rules, RulesError> {
        // `..self` takes the other fields from our own copy of the rules.
        Rules { seats, ..self }.checked()
    }

    /// The same rules with another way to win.
    pub fn with_win(self, win: WinRule) -> Result<Rules, RulesError> {
        Rules { win, ..self }.checked()
    }

    /// The same rules in another variant.
    pub fn with_variant(self, variant: &'static dyn Variant) -> Result<Rules, RulesError> {
        Rules { variant, ..self }.checked()
    }

    fn checked(self) -> Result<Rules, RulesError> {
        if self.seats < 2 || self.seats > Rules::MAX_SEATS {
            return Err(RulesError::SeatsOutOfRange(self.seats));
        }
        self.win.check(self.size)?;
        match self.variant.check_rules(self) {
            Ok(()) => Ok(self),
            Err(reason) => Err(RulesError::Variant(reason)),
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

    /// Which variant is played.
    pub fn variant(self) -> &'static dyn Variant {
        self.variant
    }

    /// What it takes to win, in words.
    pub fn goal(self) -> String {
        match self.win {
            WinRule::InARow(length) => format!("get {length} in a row"),
            WinRule::WholeLine => "fill a row, a column or a long diagonal".to_owned(),
        }
    }

    /// The mark of each seat, in order.
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        (0..self.seats).map(Mark::of_seat)
    }

    /// Whose turn comes `turns` after the turn of `mark`.
    pub fn mark_after(self, mark: Mark, turns: usize) -> Mark {
        Mark::of_seat((mark.seat() + turns) % self.seats) // `%` goes round the table.
    }

    /// How long a winning line is. This is all that sets the two win rules apart.
    pub fn line_length(self, direction: Direction) -> usize {
        match self.win {
            WinRule::InARow(length) => length,
            WinRule::WholeLine => match direction {
                Direction::Across => self.size.width(),
                Direction::Down => self.size.height(),
                Direction::DownLeft | Direction::DownRight => self.size.shorter_side(),
            },
        }
    }

    /// Every line of the winning length, for a player that weighs a whole position.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        // The columns of the four views are the board's rows, columns and diagonals.
        let mut columns = Vec::new();
        for direction in Direction::ALL {
            columns.extend(View::new(self.size, direction).columns());
        }
        // `flat_map` hands out the lines of the first column, then those of the
        // second, and so on. A big board has too many to keep in a list.
        let columns = columns.into_iter();
        columns.flat_map(move |column| column.windows(self.line_length(column.direction())))
    }

    /// Those that hold `place`, found without looking at the rest.
    pub fn lines_through(self, place: Place) -> impl Iterator<Item = Line> {
        let mut lines = Vec::new();
        for direction in Direction::ALL {
            let length = self.line_length(direction);
            // A line of three reaches at most two squares to either side of `place`.
            let nearby = View::new(self.size, direction).column_around(place, length - 1);
            lines.extend(nearby.windows(length));
        }
        lines.into_iter()
    }
}

impl Default for Rules {
    /// The game everyone knows: 3x3, three in a row, two seats.
    fn default() -> Rules {
        Rules::usual(Size::default())
    }
}
