//! One line from the manager, as data.

use std::str::FromStr;
use std::time::Duration;

use board::{RulesError, Size};
use square::Place;

use super::stones::Side;

/// What the manager asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// `START` or `RECTSTART`.
    Start(Size),
    Restart,
    Begin,
    Turn(Place),
    /// The stones follow, one a line, and then `Done`.
    Board,
    Stone(Place, Side),
    Done,
    TakeBack(Place),
    Info(Info),
    About,
    End,
}

/// A setting. The manager reads no reply to one, not even an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Info {
    TurnTime(Duration),
    MatchTime(Duration),
    TimeLeft(Duration),
    Memory(usize),
    /// A sum of flags, of which none is set for five or more in a row.
    Rule(u64),
    /// An unknown key, or a value that is not a number.
    Ignored,
}

/// Why a line is not a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("that command is not supported")]
    Unknown,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error(transparent)]
    Size(#[from] RulesError),
}

impl FromStr for Command {
    type Err = Unreadable;

    fn from_str(line: &str) -> Result<Command, Unreadable> {
        let (word, rest) = first_word(line);
        Ok(match word.to_ascii_uppercase().as_str() {
            "START" => {
                let [side] = numbers(rest).ok_or(Unreadable::Expected("START size"))?;
                Command::Start(Size::new(side, side)?)
            }
            "RECTSTART" => {
                let expected = Unreadable::Expected("RECTSTART width,height");
                let [width, height] = numbers(rest).ok_or(expected)?;
                Command::Start(Size::new(width, height)?)
            }
            "RESTART" => Command::Restart,
            "BEGIN" => Command::Begin,
            "TURN" => Command::Turn(place(rest)?),
            "BOARD" => Command::Board,
            "DONE" => Command::Done,
            "TAKEBACK" => Command::TakeBack(place(rest)?),
            "INFO" => Command::Info(Info::read(rest)),
            "ABOUT" => Command::About,
            "END" => Command::End,
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => match numbers(line) {
                Some([x, y, 1]) => Command::Stone(Place::new(x, y), Side::Brain),
                Some([x, y, 2]) => Command::Stone(Place::new(x, y), Side::Opponent),
                _ => return Err(Unreadable::Expected("x,y,1 or x,y,2")),
            },
            _ => return Err(Unreadable::Unknown),
        })
    }
}

impl Info {
    fn read(text: &str) -> Info {
        let (key, value) = first_word(text);
        // The time left is negative once it has run out.
        let Ok(number) = value.parse::<i128>() else {
            return Info::Ignored;
        };
        let number = u64::try_from(number.max(0)).unwrap_or(u64::MAX);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => Info::TurnTime(Duration::from_millis(number)),
            "timeout_match" => Info::MatchTime(Duration::from_millis(number)),
            "time_left" => Info::TimeLeft(Duration::from_millis(number)),
            "max_memory" => Info::Memory(usize::try_from(number).unwrap_or(usize::MAX)),
            "rule" => Info::Rule(number),
            _ => Info::Ignored,
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn place(text: &str) -> Result<Place, Unreadable> {
    let [x, y] = numbers(text).ok_or(Unreadable::Expected("a square, as x,y"))?;
    Ok(Place::new(x, y))
}

/// Exactly `COUNT` whole numbers with commas between.
fn numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    let parsed = text.split(',').map(|number| number.trim().parse().ok());
    parsed.collect::<Option<Vec<usize>>>()?.try_into().ok()
}
