//! The ways in which a drawing's labels can count.

/// From an ASCII character to its full-width form.
const TO_FULL_WIDTH: u32 = '０' as u32 - '0' as u32;

/// One way to count, such as `1 2 3`, `A B C` or `03 02 01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    /// `0`, `1`, `a` or `A`. Letters go on as in a spreadsheet: `z`, `aa`, `ab`.
    first: u8,
    /// A number is padded with zeros to so many.
    digits: usize,
    is_backwards: bool,
    is_full_width: bool,
}

/// A column or a row, from 0, and how many of them the board has.
#[derive(Clone, Copy)]
pub(crate) struct Nth(pub(crate) usize, pub(crate) usize);

/// What a label counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    Columns(Counter),
    Rows(Counter),
    /// In reading order; backwards, from the bottom row up, as on a keypad.
    Squares(Counter),
    /// A column and a row together, like `b2`.
    Names(Counter, Counter),
}

impl Counter {
    pub(crate) const FROM_ONE: Counter = Counter {
        first: b'1',
        digits: 1,
        is_backwards: false,
        is_full_width: false,
    };

    /// Every counter that might have written `sample`.
    pub(crate) fn guesses(sample: &str) -> impl Iterator<Item = Counter> {
        let is_padded = sample.starts_with(['0', '０']);
        let counter = move |first, is_backwards| Counter {
            first,
            digits: if is_padded { sample.chars().count() } else { 1 },
            is_backwards,
            is_full_width: !sample.is_ascii(),
        };
        let both_ways = move |&first| [counter(first, false), counter(first, true)];
        let all = b"01aA".iter().flat_map(both_ways);
        // A 1 and a 0 alone are more often part of a frame than a count down.
        all.filter(move |it| sample != "1" || *it != counter(b'0', true))
    }

    pub(crate) fn is_letters(self) -> bool {
        self.first.is_ascii_alphabetic()
    }

    /// Whether it goes forwards from 1 or `a`.
    pub(crate) fn is_usual(self) -> bool {
        !self.is_backwards && self.first != b'0'
    }

    pub(crate) fn is_from_one(self) -> bool {
        self.is_usual() && !self.is_letters()
    }

    /// From `first` instead, but in its own capitals if those are letters too.
    fn recounted(mut self, first: u8, is_backwards: bool) -> Counter {
        if !self.is_letters() || first.is_ascii_digit() {
            self.first = first;
        }
        self.is_backwards = is_backwards;
        self
    }

    fn position(self, Nth(index, count): Nth) -> usize {
        if self.is_backwards {
            count - 1 - index
        } else {
            index
        }
    }

    fn name(self, position: usize) -> String {
        let name = match self.first {
            b'0' => format!("{:01$}", position, self.digits),
            b'1' => format!("{:01$}", position + 1, self.digits),
            letter => letters(letter, position),
        };
        let shift = if self.is_full_width { TO_FULL_WIDTH } else { 0 };
        let widen = |narrow| char::from_u32(u32::from(narrow) + shift);
        name.chars().filter_map(widen).collect()
    }
}

fn letters(first: u8, position: usize) -> String {
    let last = char::from(first + (position % 26) as u8);
    match position / 26 {
        0 => last.to_string(),
        laps => format!("{}{last}", letters(first, laps - 1)),
    }
}

impl Numbering {
    pub(crate) fn text(self, x: Nth, y: Nth) -> String {
        match self {
            Self::Columns(by) => by.name(by.position(x)),
            Self::Rows(by) => by.name(by.position(y)),
            Self::Squares(by) => by.name(by.position(y) * x.1 + x.0),
            Self::Names(by, rows) => Self::Columns(by).text(x, y) + &Self::Rows(rows).text(x, y),
        }
    }

    /// Whether it counts from the top left, with rows and squares numbered from 1.
    pub(crate) fn is_usual(self) -> bool {
        matches!(self, Self::Columns(by) if by.is_usual()) || self == self.made_usual(false)
    }

    /// The same kind of label, but with columns from `a`, and rows and squares from 1.
    pub(crate) fn made_usual(self, rows_go_up: bool) -> Numbering {
        let across = |by: Counter| by.recounted(b'a', false);
        let down = |by: Counter| by.recounted(b'1', rows_go_up);
        match self {
            Self::Columns(by) => Self::Columns(across(by)),
            Self::Rows(by) => Self::Rows(down(by)),
            Self::Squares(by) => Self::Squares(by.recounted(b'1', false)),
            Self::Names(columns, rows) => Self::Names(across(columns), down(rows)),
        }
    }

    /// Whether it is written once for each column.
    pub(crate) fn goes_across(self) -> bool {
        !matches!(self, Self::Rows(_))
    }

    /// Whether it is written once for each row.
    pub(crate) fn goes_down(self) -> bool {
        !matches!(self, Self::Columns(_))
    }

    /// How many of `columns`, and of `rows`, have a label each.
    pub(crate) fn counts(self, columns: usize, rows: usize) -> (usize, usize) {
        let columns = if self.goes_across() { columns } else { 1 };
        (columns, if self.goes_down() { rows } else { 1 })
    }
}
