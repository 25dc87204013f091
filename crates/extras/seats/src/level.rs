use std::fmt;
use std::str::FromStr;

use crate::KindError;

/// How well a computer plays, from 1 to 10. Four of the levels have names.
///
/// ```
/// use seats::Level;
///
/// assert_eq!("5".parse(), Ok(Level::Medium));
/// assert!(Level::Two < Level::Medium);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Level 1, which plays at random.
    Easy = 1,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 4.
    Four,
    /// Level 5.
    Medium,
    /// Level 6.
    Six,
    /// Level 7.
    Hard,
    /// Level 8.
    Eight,
    /// Level 9.
    Nine,
    /// Level 10, which looks as far ahead as time allows.
    Expert,
}

impl Level {
    /// All of them, weakest first.
    pub const ALL: &[Level] = &[
        Level::Easy,
        Level::Two,
        Level::Three,
        Level::Four,
        Level::Medium,
        Level::Six,
        Level::Hard,
        Level::Eight,
        Level::Nine,
        Level::Expert,
    ];

    /// Its number, from 1 to 10.
    pub fn number(self) -> usize {
        self as usize
    }

    /// The level with this number, if there is one.
    pub fn numbered(number: usize) -> Option<Level> {
        let index = number.checked_sub(1)?;
        Level::ALL.get(index).copied()
    }
}

impl fmt::Display for Level {
    /// Its name if it has one, and otherwise its number.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Level::Easy => f.pad("easy"),
            Level::Medium => f.pad("medium"),
            Level::Hard => f.pad("hard"),
            Level::Expert => f.pad("expert"),
            _ => f.pad(&self.number().to_string()),
        }
    }
}

impl FromStr for Level {
    type Err = KindError;

    /// Reads a name or a number.
    fn from_str(word: &str) -> Result<Level, KindError> {
        let word = word.trim().to_lowercase();
        for level in Level::ALL {
            if word == level.to_string() || word == level.number().to_string() {
                return Ok(*level);
            }
        }
        Err(KindError::UnknownLevel)
    }
}
