//! One line from the manager, as data.

use std::str::FromStr;
use std::time::Duration;

use board::{RulesError, Size};
use square::Place;

use super::stones::Side;
use text::MAX_LINE;

/// What the manager asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// `START` or `RECTSTART`.
    Start(Size),
    Restart,
    Begin,
    Turn(Place),
    /// Squares follow, one a line, and then `Done`.
    List(List),
    /// A line of a list. That of `SWAP2BOARD` has no side.
    Stone(Place, Option<Side>),
    Done,
    TakeBack(Place),
    Info(Info),
    About,
    /// Asks for the move that is being thought about, now.
    Stop,
    /// It concerns something that this brain does not have, and expects no reply.
    Ignored,
    End,
}

/// A command of several lines, which gets one reply at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    /// Sets the position, and asks for a move.
    Board,
    /// Only sets the position.
    QuietBoard,
    /// Sets the first stones, and asks for the next part of the opening.
    Swap2,
    Ignored,
    Unknown,
}

/// A setting. The manager reads no reply to one, not even an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Info {
    TurnTime(Duration),
    MatchTime(Duration),
    TimeLeft(Duration),
    Memory(usize),
    Nodes(u64),
    Depth(u8),
    Threads(usize),
    /// A sum of flags, of which none is set for five or more in a row.
    Rule(u64),
    /// An unknown key, or a value that is not a number.
    Ignored,
}

/// Why a line is not a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("that command is not supported")]
    Unknown,
    #[error("that line is too long: the limit is 4 KiB")]
    TooLong,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error(transparent)]
    Size(#[from] RulesError),
}

impl FromStr for Command {
    type Err = Unreadable;

    fn from_str(line: &str) -> Result<Command, Unreadable> {
        let (word, rest) = first_word(line);
        let word = word.to_ascii_uppercase();
        Ok(match word.as_str() {
            "INFO" if line.len() > MAX_LINE => Command::Info(Info::Ignored),
            _ if line.len() > MAX_LINE => return Err(Unreadable::TooLong),
            "START" => Command::Start(start_size(rest)?),
            "RECTSTART" => {
                let expected = Unreadable::Expected("RECTSTART width,height");
                let [width, height] = numbers(rest).ok_or(expected)?;
                Command::Start(Size::new(width, height)?)
            }
            "RESTART" => Command::Restart,
            "BEGIN" => Command::Begin,
            "TURN" => Command::Turn(place(rest)?),
            "BOARD" => Command::List(List::Board),
            "SWAP2BOARD" => Command::List(List::Swap2),
            "DONE" => Command::Done,
            "TAKEBACK" => Command::TakeBack(place(rest)?),
            "INFO" => Command::Info(Info::read(rest)),
            "ABOUT" => Command::About,
            "END" => Command::End,
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => match numbers(line) {
                Some([x, y, 1]) => Command::Stone(Place::new(x, y), Some(Side::Brain)),
                Some([x, y, 2]) => Command::Stone(Place::new(x, y), Some(Side::Opponent)),
                _ => Command::Stone(
                    place(line).or(Err(Unreadable::Expected("x,y,1 or x,y,2")))?,
                    None,
                ),
            },
            _ => yixin_command(&word).ok_or(Unreadable::Unknown)?,
        })
    }
}

/// What the Yixin board adds to the protocol.
fn yixin_command(word: &str) -> Option<Command> {
    Some(match word {
        "YXBOARD" => Command::List(List::QuietBoard),
        "YXNBEST" => Command::Begin,
        "YXSTOP" => Command::Stop,
        // It sends these unasked, in the course of any game.
        "YXSHOWINFO" | "YXSHOWFORBID" | "YXHASHCLEAR" | "YXBLOCKRESET" | "YXBLOCKPATHRESET" => {
            Command::Ignored
        }
        "YXQUERYDATABASEALL" => Command::List(List::Ignored),
        // These two stand alone, unlike the rest of their families.
        "YXSETDATABASE" | "YXSOOSORVSTEP1" => return None,
        _ if word.starts_with("YXBLOCK")
            || word.starts_with("YXSOOSORV")
            || (word.starts_with("YX") && word.contains("DATABASE")) =>
        {
            Command::List(List::Unknown)
        }
        _ => return None,
    })
}

/// The Yixin board sends its columns and rows here, but then names each square
/// row first. So its rows are this protocol's `x`.
fn start_size(text: &str) -> Result<Size, Unreadable> {
    let (first, second) = first_word(text);
    let second = if second.is_empty() { first } else { second };
    match (first.parse(), second.parse()) {
        (Ok(columns), Ok(rows)) => Ok(Size::new(rows, columns)?),
        _ => Err(Unreadable::Expected("START size")),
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
            "max_node" => Info::Nodes(number),
            "max_depth" => Info::Depth(u8::try_from(number).unwrap_or(u8::MAX)),
            "thread_num" => Info::Threads(usize::try_from(number).unwrap_or(usize::MAX)),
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
