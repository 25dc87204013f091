//! Carries out the manager's commands. A command that is refused changes nothing.

use std::fmt;
use std::time::Instant;

use engine::Dice;
use square::Place;

use super::command::{Command, Info, List, Unreadable};
use super::inbox::STOP;
use super::limits::{Limits, TooLittleMemory};
use super::stones::{Side, StoneError, Stones};

/// One line for the manager.
#[derive(Clone, Debug)]
pub(super) enum Reply {
    Ok,
    Move(Place),
    About,
    Refused(Refusal),
}

/// Why a command was not carried out.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Stone(#[from] StoneError),
    #[error(transparent)]
    Memory(#[from] TooLittleMemory),
    #[error("five in a row needs a side of at least 5")]
    TooSmall,
    #[error("there is no board yet: send START first")]
    NotStarted,
    #[error("stones and DONE come only after BOARD")]
    OutsideBoard,
    #[error("expected only x,y,1 or x,y,2 between BOARD and DONE")]
    InsideBoard,
    #[error("rule {0} is not supported, only rule 0: five or more in a row")]
    Rule(u64),
}

/// A command whose `DONE` is still to come.
struct Listing {
    list: List,
    /// The stones so far, or the first fault, which waits because the manager
    /// reads nothing until it has sent them all.
    stones: Result<Stones, Refusal>,
}

/// The player that the manager talks to.
pub(super) struct Brain {
    stones: Option<Stones>,
    listing: Option<Listing>,
    limits: Limits,
    rule: u64,
    dice: Dice,
}

impl Brain {
    pub(super) fn new(dice: Dice) -> Brain {
        Brain {
            stones: None,
            listing: None,
            limits: Limits::default(),
            rule: 0,
            dice,
        }
    }

    /// Acts on one line, and gives the reply if the manager expects one.
    pub(super) fn hear(&mut self, line: Result<Command, Unreadable>) -> Option<Reply> {
        let result = match (line, self.listing.take()) {
            (Ok(Command::Info(info)), listing) => {
                self.listing = listing;
                self.note(info);
                return None;
            }
            (Ok(Command::Stop | Command::Ignored), listing) => {
                self.listing = listing;
                return None;
            }
            (Ok(Command::List(list)), None) => {
                let stones = self.stones().map(Stones::cleared);
                self.listing = Some(Listing { list, stones });
                return None;
            }
            (Ok(Command::Done), Some(listing)) => self.finish(listing).transpose()?,
            (line, Some(Listing { list, stones })) => {
                let stones = stones.and_then(|stones| with_stone(stones, line));
                self.listing = Some(Listing { list, stones });
                return None;
            }
            (Ok(command), None) => self.run(command),
            (Err(unreadable), None) => Err(unreadable.into()),
        };
        Some(result.unwrap_or_else(Reply::Refused))
    }

    fn finish(&mut self, listing: Listing) -> Result<Option<Reply>, Refusal> {
        match listing.list {
            List::Board => return self.move_on(listing.stones?).map(Some),
            List::QuietBoard => self.stones = Some(listing.stones?),
            List::Ignored => {}
            List::Unknown => return Err(Unreadable::Unknown.into()),
        }
        Ok(None)
    }

    fn run(&mut self, command: Command) -> Result<Reply, Refusal> {
        match command {
            Command::Start(size) => {
                Ok(self.start(Stones::new(size).map_err(|_| Refusal::TooSmall)?))
            }
            Command::Restart => Ok(self.start(self.stones()?.cleared())),
            Command::Begin => self.move_on(self.stones()?.clone()),
            Command::Turn(place) => {
                let mut stones = self.stones()?.clone();
                stones.put(place, Side::Opponent)?;
                self.move_on(stones)
            }
            Command::TakeBack(place) => {
                let stones = self.stones.as_mut().ok_or(Refusal::NotStarted)?;
                stones.remove(place)?;
                Ok(Reply::Ok)
            }
            Command::About => Ok(Reply::About),
            _ => Err(Refusal::OutsideBoard),
        }
    }

    fn note(&mut self, info: Info) {
        match info {
            Info::Rule(rule) => self.rule = rule,
            limit => self.limits.note(limit),
        }
    }

    fn stones(&self) -> Result<&Stones, Refusal> {
        self.stones.as_ref().ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, stones: Stones) -> Reply {
        self.stones = Some(stones);
        self.limits.start_match();
        Reply::Ok
    }

    /// Makes a move on `stones`, which then become the position.
    fn move_on(&mut self, mut stones: Stones) -> Result<Reply, Refusal> {
        if self.rule != 0 {
            return Err(Refusal::Rule(self.rule));
        }
        let asked = Instant::now();
        let board = stones.to_board()?;
        let budget = self
            .limits
            .budget(board.size(), asked.elapsed())?
            .until(&STOP);
        let advice = engine::advise(&board, budget, &mut self.dice).ok_or(StoneError::Over)?;
        stones.put(advice.best, Side::Brain)?;
        self.stones = Some(stones);
        self.limits.charge(asked.elapsed());
        Ok(Reply::Move(advice.best))
    }
}

fn with_stone(mut stones: Stones, line: Result<Command, Unreadable>) -> Result<Stones, Refusal> {
    let Ok(Command::Stone(place, side)) = line else {
        return Err(Refusal::InsideBoard);
    };
    stones.put(place, side)?;
    Ok(stones)
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reply::Ok => write!(f, "OK"),
            Reply::Move(place) => write!(f, "{},{}", place.x, place.y),
            Reply::About => {
                let version = env!("CARGO_PKG_VERSION");
                write!(f, r#"name="tictactoe", version="{version}""#)
            }
            Reply::Refused(why @ Refusal::Unreadable(Unreadable::Unknown)) => {
                write!(f, "UNKNOWN {why}")
            }
            Reply::Refused(why) => write!(f, "ERROR {why}"),
        }
    }
}
