//! The ways in which a drawing's labels can count.

/// From an ASCII character to its full-width form.
const TO_FULL_WIDTH: u32 = '０' as u32 - '0' as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    /// Counting from `first`, padded with zeros to `digits`.
    Digits { first: usize, digits: usize },
    /// From this letter, and on as in a spreadsheet: `z`, `aa`, `ab`.
    Letters(u8),
}

/// One way to count, such as `1 2 3`, `A B C` or `03 02 01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    script: Script,
    is_backwards: bool,
    is_full_width: bool,
}

/// A square, and the size of its board.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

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
    pub(crate) const FROM_ONE: Counter = Counter::of(Script::Digits {
        first: 1,
        digits: 1,
    });

    const fn of(script: Script) -> Counter {
        Counter {
            script,
            is_backwards: false,
            is_full_width: false,
        }
    }

    /// Every counter that might have written `sample`.
    pub(crate) fn guesses(sample: &str) -> Vec<Counter> {
        let is_padded = sample.starts_with(['0', '０']);
        let digits = if is_padded { sample.chars().count() } else { 1 };
        let counter = |script, is_backwards| Counter {
            script,
            is_backwards,
            is_full_width: !sample.is_ascii(),
        };
        let from_zero = Script::Digits { first: 0, digits };
        let mut guesses = vec![counter(from_zero, false)];
        // A 1 and a 0 alone are more often part of a frame than a count down.
        if sample != "1" {
            guesses.push(counter(from_zero, true));
        }
        for script in [
            Script::Digits { first: 1, digits },
            Script::Letters(b'a'),
            Script::Letters(b'A'),
        ] {
            guesses.extend([counter(script, false), counter(script, true)]);
        }
        guesses
    }

    pub(crate) fn is_letters(self) -> bool {
        matches!(self.script, Script::Letters(_))
    }

    /// Whether it goes forwards from 1 or `a`.
    pub(crate) fn is_usual(self) -> bool {
        !self.is_backwards && !matches!(self.script, Script::Digits { first: 0, .. })
    }

    pub(crate) fn is_from_one(self) -> bool {
        self.is_usual() && !self.is_letters()
    }

    /// Forwards from `a`, in letters like its own if it has any.
    fn in_letters(self) -> Counter {
        let script = match self.script {
            Script::Digits { .. } => Script::Letters(b'a'),
            letters => letters,
        };
        self.forwards(script)
    }

    /// Forwards from 1, in digits like its own if it has any.
    fn in_numbers(self) -> Counter {
        let digits = match self.script {
            Script::Digits { digits, .. } => digits,
            Script::Letters(_) => 1,
        };
        self.forwards(Script::Digits { first: 1, digits })
    }

    fn forwards(self, script: Script) -> Counter {
        Counter {
            is_full_width: self.is_full_width,
            ..Counter::of(script)
        }
    }

    fn position(self, index: usize, count: usize) -> usize {
        if self.is_backwards {
            count - 1 - index
        } else {
            index
        }
    }

    fn name(self, position: usize) -> String {
        let name = match self.script {
            Script::Digits { first, digits } => format!("{:0digits$}", first + position),
            Script::Letters(first) => letters(first, position),
        };
        if !self.is_full_width {
            return name;
        }
        let widen = |narrow| char::from_u32(u32::from(narrow) + TO_FULL_WIDTH);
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
    pub(crate) fn text(self, spot: Spot) -> String {
        match self {
            Numbering::Columns(counter) => counter.name(counter.position(spot.x, spot.columns)),
            Numbering::Rows(counter) => counter.name(counter.position(spot.y, spot.rows)),
            Numbering::Squares(counter) => {
                counter.name(counter.position(spot.y, spot.rows) * spot.columns + spot.x)
            }
            Numbering::Names(columns, rows) => {
                Numbering::Columns(columns).text(spot) + &Numbering::Rows(rows).text(spot)
            }
        }
    }

    /// Whether it counts from the top left, with rows and squares numbered from 1.
    pub(crate) fn is_usual(self) -> bool {
        match self {
            Numbering::Columns(counter) => counter.is_usual(),
            Numbering::Rows(counter) | Numbering::Squares(counter) => counter.is_from_one(),
            Numbering::Names(columns, rows) => columns.is_usual() && rows.is_from_one(),
        }
    }

    /// The same kind of label, but with columns from `a`, and rows and squares from 1.
    pub(crate) fn made_usual(self) -> Numbering {
        match self {
            Numbering::Columns(counter) => Numbering::Columns(counter.in_letters()),
            Numbering::Rows(counter) => Numbering::Rows(counter.in_numbers()),
            Numbering::Squares(counter) => Numbering::Squares(counter.in_numbers()),
            Numbering::Names(columns, rows) => {
                Numbering::Names(columns.in_letters(), rows.in_numbers())
            }
        }
    }

    /// The same, with its rows counted from the bottom. Squares keep their numbers.
    pub(crate) fn upwards(self) -> Numbering {
        let backwards = |rows| Counter {
            is_backwards: true,
            ..rows
        };
        match self {
            Numbering::Rows(rows) => Numbering::Rows(backwards(rows)),
            Numbering::Names(columns, rows) => Numbering::Names(columns, backwards(rows)),
            Numbering::Columns(_) | Numbering::Squares(_) => self,
        }
    }

    /// Whether it is written once for each column.
    pub(crate) fn goes_across(self) -> bool {
        !matches!(self, Numbering::Rows(_))
    }

    /// Whether it is written once for each row.
    pub(crate) fn goes_down(self) -> bool {
        !matches!(self, Numbering::Columns(_))
    }
}
