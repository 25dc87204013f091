//! One value of an SGF file, and what it means.

use std::borrow::Cow;
use std::fmt::Display;

use board::Size;
use square::{Mark, Place};

use crate::saved::LineError;
use text::excerpt;

/// A square's letters run from `a` to `z`, and on from `A` to `Z`.
pub(super) const LONGEST_SIDE: usize = 52;

/// Properties that name squares or hold text, and yet play nothing.
const REMARKS: [&str; 27] = [
    "AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR", "TB", "TW", "VW", "L", "M", "RG", "SC",
    "SE", "EL", "EX", "C", "N", "GC", "GN", "BR", "WR", "BT", "WT",
];

/// The properties that say anything about the play or the players.
#[derive(Clone, Copy)]
pub(super) enum Property {
    Game,
    Size,
    Rules,
    Move(Mark),
    /// Puts a mark on some squares, or with `None` clears them.
    SetUp(Option<Mark>),
    Turn,
    Komi,
    Handicap,
    Name(Mark),
    Result,
    /// Some program's own, which may hold a move.
    Unknown,
}

/// One value on the main line.
pub(super) struct Entry<'a> {
    pub(super) file: &'a str,
    pub(super) offset: usize,
    pub(super) property: Property,
    /// As the file spells it.
    pub(super) name: &'a str,
    pub(super) value: Cow<'a, str>,
}

impl Property {
    /// Old files spell names out, as in `AddBlack`, and only the capitals count.
    pub(super) fn named(name: &str) -> Option<Property> {
        let mut capitals = name.replace(|letter: char| letter.is_ascii_lowercase(), "");
        if capitals.is_empty() {
            capitals = name.to_ascii_uppercase();
        }
        Some(match capitals.as_str() {
            "GM" => Property::Game,
            "SZ" => Property::Size,
            "RU" => Property::Rules,
            "B" => Property::Move(Mark::FIRST),
            "W" => Property::Move(Mark::SECOND),
            "AB" => Property::SetUp(Some(Mark::FIRST)),
            "AW" => Property::SetUp(Some(Mark::SECOND)),
            "AE" => Property::SetUp(None),
            "PL" => Property::Turn,
            "KM" => Property::Komi,
            "HA" => Property::Handicap,
            "PB" => Property::Name(Mark::FIRST),
            "PW" => Property::Name(Mark::SECOND),
            "RE" => Property::Result,
            name if REMARKS.contains(&name) => return None,
            _ => Property::Unknown,
        })
    }
}

impl Entry<'_> {
    pub(super) fn size(&self) -> Result<Size, LineError> {
        let size = self.value.replace(':', "x").parse::<Size>().ok();
        let fits = |size: &Size| size.width().max(size.height()) <= LONGEST_SIDE;
        size.filter(fits).ok_or_else(|| {
            self.fault(format!("is not a size: give one or two sides of up to {LONGEST_SIDE}, like SZ[15] or SZ[15:10]"))
        })
    }

    pub(super) fn turn(&self) -> Result<Mark, LineError> {
        match self.value.to_lowercase().as_str() {
            "b" | "black" | "1" | "x" => Ok(Mark::FIRST),
            "w" | "white" | "2" | "o" => Ok(Mark::SECOND),
            _ => Err(self.fault("does not say whose turn it is: that is PL[B] or PL[W]")),
        }
    }

    /// `None` for a pass.
    pub(super) fn move_on(&self, size: Size, number: usize) -> Result<Option<Place>, LineError> {
        let is_tt_a_pass = size.width() <= 19 && size.height() <= 19;
        if self.value.is_empty() || (self.value == "tt" && is_tt_a_pass) {
            return Ok(None);
        }
        square(&self.value, size).map(Some).ok_or_else(|| {
            let cause = format!(
                "move {number}: [{}] is not a square of {size}",
                excerpt(&self.value)
            );
            LineError::at(self.file, self.offset, cause)
        })
    }

    /// One square, or with `aa:cc` all of those between two corners.
    pub(super) fn squares(&self, size: Size) -> Result<Vec<Place>, LineError> {
        if self.value.is_empty() {
            return Ok(Vec::new());
        }
        let (from, to) = self
            .value
            .split_once(':')
            .unwrap_or((&self.value, &self.value));
        let (Some(from), Some(to)) = (square(from, size), square(to, size)) else {
            return Err(self.fault(format!("is not a square of {size}")));
        };
        let between = |one: usize, other: usize| one.min(other)..=one.max(other);
        let row = |y| between(from.x, to.x).map(move |x| Place::new(x, y));
        Ok(between(from.y, to.y).flat_map(row).collect())
    }

    pub(super) fn fault(&self, cause: impl Display) -> LineError {
        let cause = format!("[{}] {cause}", excerpt(&self.value));
        LineError::at(self.file, self.offset, cause)
    }
}

/// Two letters, the column first.
fn square(letters: &str, size: Size) -> Option<Place> {
    // On a board that needs no capitals, they can only mean the small letters.
    let first_capital = if size.width().max(size.height()) > 26 {
        26
    } else {
        0
    };
    let index = |letter: u8| match letter {
        b'a'..=b'z' => Some(usize::from(letter - b'a')),
        b'A'..=b'Z' => Some(usize::from(letter - b'A') + first_capital),
        _ => None,
    };
    let &[column, row] = letters.as_bytes() else {
        return None;
    };
    Some(Place::new(index(column)?, index(row)?)).filter(|&place| size.contains(place))
}

/// `value` without its escapes. A backslash takes out a line end, and keeps anything else.
pub(super) fn unescaped(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.trim().into();
    }
    let mut text = String::new();
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, characters.next_if(|_| character == '\\')) {
            (_, Some('\n')) => _ = characters.next_if_eq(&'\r'),
            (_, Some('\r')) => _ = characters.next_if_eq(&'\n'),
            (_, Some(escaped)) => text.push(escaped),
            (plain, None) => text.push(plain),
        }
    }
    text.trim().to_owned().into()
}

/// Whether `value` is squares and nothing else, like `hh` or `hh,hg,jf`.
pub(super) fn names_squares(value: &str, size: Size) -> bool {
    let mut parts = value.split([',', ':', ' ']).filter(|part| !part.is_empty());
    !value.is_empty() && parts.all(|part| square(part, size).is_some())
}
