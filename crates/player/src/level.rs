use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::KindError;

/// How well a computer plays, from 1 to 10. Four of the levels have names.
///
/// ```
/// use player::Level;
///
/// assert_eq!("5".parse(), Ok(Level::Medium));
/// assert!(Level::Two < Level::Medium);
/// ```
// In your own code, list the cases in order and derive `Ord`. We cannot: a program
// may turn a level into a number with `as`, and we have promised that the four
// named ones give 0 to 3. So `Level::ALL` has the order of strength instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1, which plays at random.
    Easy,
    /// Level 5.
    Medium,
    /// Level 7.
    Hard,
    /// Level 10, which looks as far ahead as time allows.
    Expert,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 4.
    Four,
    /// Level 6.
    Six,
    /// Level 8.
    Eight,
    /// Level 9.
    Nine,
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
        let index = Level::ALL.iter().position(|level| *level == self);
        index.expect("every level is in the list") + 1
    }

    /// The level with this number, if there is one.
    pub fn numbered(number: usize) -> Option<Level> {
        let index = number.checked_sub(1)?;
        Level::ALL.get(index).copied()
    }
}

// `<` and `>` use these two traits. Derived, they would follow the order in which
// the levels are written in the enum.
impl Ord for Level {
    fn cmp(&self, other: &Level) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Level) -> Option<Ordering> {
        Some(self.cmp(other))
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
