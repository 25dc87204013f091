//! SGF: `(;SZ[15];B[hh];W[ig](;B[ii])(;B[gg]))`.
//!
//! The main line takes the first variation at every fork, so it is everything
//! up to a game's first `)`.

use std::fmt::Display;

use board::Size;
use square::{Mark, Place};

use super::score_sheet::{ScoreSheet, WrittenMove};
use super::sgf_tokens::{Token, Tokens};
use super::{Caveat, trim_start};
use crate::LoadError;
use crate::error::excerpt;

/// A square's letters run from `a` to `z`, and on from `A` to `Z`.
const LONGEST_SIDE: usize = 52;
const USUAL_SIDE: &str = "15";

/// Enough for a program that opens a variation at each move of the largest board.
const DEEPEST: usize = 3_000;

/// The most values that matter in one main line: each square set up, cleared and played.
const MOST_VALUES: usize = 4 * LONGEST_SIDE * LONGEST_SIDE;

/// How far into a file its first game may start, after a title or a mail's headers.
const LATEST_START: usize = 4 << 10;

/// Values of `RU` that are five or more in a row, or only a Go editor's default.
const PLAIN_RULES: [&str; 6] = ["", "0", "japanese", "chinese", "korean", "aga"];

/// The properties that say anything about the play.
#[derive(Clone, Copy)]
enum Property {
    Game,
    Size,
    Rules,
    Move(Mark),
    /// Puts a mark on some squares, or with `None` clears them.
    SetUp(Option<Mark>),
    Turn,
}

/// One value on the main line.
struct Entry<'a> {
    file: &'a str,
    offset: usize,
    property: Property,
    value: &'a str,
}

/// Where the first game starts, if `file` is SGF.
pub(super) fn start(file: &str) -> Option<usize> {
    let text = trim_start(file);
    let skipped = file.len() - text.len();
    if text.starts_with('(') {
        return Some(skipped);
    }
    let head = &text.as_bytes()[..text.len().min(LATEST_START)];
    let line_end = head.windows(3).position(|bytes| bytes == b"\n(;")?;
    Some(skipped + line_end + 1)
}

/// Game `number`, which is empty if there is none, and how many games there are.
pub(super) fn read(
    file: &str,
    start: usize,
    number: usize,
) -> Result<(ScoreSheet, usize), LoadError> {
    let mut tokens = Tokens::new(file, start);
    let mut main_line = Vec::new();
    let (mut games, mut depth) = (0, 0);
    let mut is_on_main_line = false;
    let mut property = None;
    let mut previous = Token::Close;

    while let Some((offset, token)) = tokens.next()? {
        let fault = |cause: &dyn Display| Err(LoadError::at(file, offset, cause));
        match (previous, token) {
            (_, Token::Open) if depth == DEEPEST => {
                return fault(&format!(
                    "the variations are nested more than {DEEPEST} deep"
                ));
            }
            (_, Token::Open) => {
                if depth == 0 {
                    games += 1;
                    is_on_main_line = games == number;
                }
                depth += 1;
            }
            _ if depth == 0 => return fault(&"the record goes on after the ) that ends its game"),
            (Token::Open, Token::Close | Token::Name(_) | Token::Value(_)) => {
                return fault(&"the record is damaged: a ; must follow each (");
            }
            (_, Token::Close) => {
                depth -= 1;
                is_on_main_line = false;
            }
            (Token::Close, _) => return fault(&"the record is damaged: a ( is missing here"),
            (_, Token::Node) => {}
            (_, Token::Name(name)) => {
                property = is_on_main_line.then(|| Property::named(name)).flatten()
            }
            (Token::Node, Token::Value(_)) => {
                return fault(&"the record is damaged: a move is written like ;B[hh]");
            }
            (_, Token::Value(_)) if main_line.len() > MOST_VALUES => {
                return fault(&"the record holds more moves than any board does");
            }
            (_, Token::Value(value)) => {
                let value = value.trim();
                main_line.extend(property.map(|property| Entry {
                    file,
                    offset,
                    property,
                    value,
                }));
            }
        }
        if depth == 0 {
            tokens.skip_remarks();
        }
        previous = token;
    }
    if depth > 0 {
        let cause = "the record breaks off here, before its closing )";
        return Err(LoadError::at(file, file.trim_end().len(), cause));
    }
    Ok((score_sheet(file, start, &main_line)?, games))
}

fn score_sheet(file: &str, start: usize, main_line: &[Entry]) -> Result<ScoreSheet, LoadError> {
    // The size is wanted first, wherever it stands.
    let usual = Entry {
        file,
        offset: start,
        property: Property::Size,
        value: USUAL_SIDE,
    };
    let given = main_line
        .iter()
        .find(|entry| matches!(entry.property, Property::Size));
    let size_entry = given.unwrap_or(&usual);
    let size = size_entry.size()?;
    let mut sheet = ScoreSheet::new(size, size_entry.offset);
    let mut turn = None;
    let mut squares_set_up = 0;

    for entry in main_line {
        match entry.property {
            // The standard says 4, but programs for five in a row also write Go's 1, and 5.
            Property::Game if !["1", "4", "5"].contains(&entry.value) => {
                return Err(entry.fault("is a record of some other game"));
            }
            Property::Game | Property::Size => {}
            Property::Rules => sheet.caveats.extend(entry.other_rules()),
            Property::Turn => turn = Some(entry.turn()?),
            Property::Move(mark) => sheet.moves.push(WrittenMove {
                place: entry.move_on(size, sheet.moves.len() + 1)?,
                mark: Some(mark),
                offset: entry.offset,
            }),
            Property::SetUp(_) if !sheet.moves.is_empty() => {
                return Err(entry.fault("is set up in mid-game, which no move can do"));
            }
            Property::SetUp(mark) => {
                for place in entry.squares(size)? {
                    match mark {
                        Some(mark) => sheet.set_up.insert(place, mark),
                        None => sheet.set_up.remove(&place),
                    };
                    squares_set_up += 1;
                }
                if squares_set_up > MOST_VALUES {
                    return Err(entry.fault("sets up more squares than any board has"));
                }
                sheet.set_up_offset = entry.offset;
            }
        }
    }

    let count = |mark: &Mark| sheet.set_up.values().filter(|&set| set == mark).count();
    let fewest = std::cmp::min_by_key(Mark::FIRST, Mark::SECOND, count);
    let first_mover = sheet.moves.first().and_then(|first| first.mark);
    sheet.starter = first_mover.or(turn).unwrap_or(fewest);
    Ok(sheet)
}

impl Property {
    /// Old files spell names out, as in `AddBlack`, and only the capitals count.
    fn named(name: &str) -> Option<Property> {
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
            _ => return None,
        })
    }
}

impl Entry<'_> {
    fn size(&self) -> Result<Size, LoadError> {
        let size = self.value.replace(':', "x").parse::<Size>().ok();
        let fits = |size: &Size| size.width().max(size.height()) <= LONGEST_SIDE;
        size.filter(fits).ok_or_else(|| {
            self.fault(format!("is not a size: give one or two sides of up to {LONGEST_SIDE}, like SZ[15] or SZ[15:10]"))
        })
    }

    fn other_rules(&self) -> Option<Caveat> {
        let name = self.value.to_lowercase();
        let is_plain = name.starts_with("free") || PLAIN_RULES.contains(&name.as_str());
        (!is_plain).then(|| Caveat::OtherRules(excerpt(self.value)))
    }

    fn turn(&self) -> Result<Mark, LoadError> {
        match self.value {
            "B" | "b" | "1" => Ok(Mark::FIRST),
            "W" | "w" | "2" => Ok(Mark::SECOND),
            _ => Err(self.fault("does not say whose turn it is: that is PL[B] or PL[W]")),
        }
    }

    /// `None` for a pass.
    fn move_on(&self, size: Size, number: usize) -> Result<Option<Place>, LoadError> {
        let is_tt_a_pass = size.width() <= 19 && size.height() <= 19;
        if self.value.is_empty() || (self.value == "tt" && is_tt_a_pass) {
            return Ok(None);
        }
        square(self.value, size).map(Some).ok_or_else(|| {
            let cause = format!(
                "move {number}: [{}] is not a square of {size}",
                excerpt(self.value)
            );
            LoadError::at(self.file, self.offset, cause)
        })
    }

    /// One square, or with `aa:cc` all of those between two corners.
    fn squares(&self, size: Size) -> Result<Vec<Place>, LoadError> {
        if self.value.is_empty() {
            return Ok(Vec::new());
        }
        let (from, to) = self
            .value
            .split_once(':')
            .unwrap_or((self.value, self.value));
        let (Some(from), Some(to)) = (square(from, size), square(to, size)) else {
            return Err(self.fault(format!("is not a square of {size}")));
        };
        let between = |one: usize, other: usize| one.min(other)..=one.max(other);
        let row = |y| between(from.x, to.x).map(move |x| Place::new(x, y));
        Ok(between(from.y, to.y).flat_map(row).collect())
    }

    fn fault(&self, cause: impl Display) -> LoadError {
        let cause = format!("[{}] {cause}", excerpt(self.value));
        LoadError::at(self.file, self.offset, cause)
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
