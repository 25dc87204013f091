//! Carries out the manager's commands. A command that is refused changes nothing.

use std::fmt;
use std::time::Instant;

use board::Board;
use engine::{Adviser, Dice, Preference};
use square::Place;
use variants::Known;

use super::command::{Command, Info, List, Unreadable};
use super::inbox::STOP;
use super::limits::{Limits, TooLittleMemory};
use super::stones::{Side, StoneError, Stones};

/// One line for the manager.
#[derive(Clone, Debug)]
pub(super) enum Reply {
    Ok,
    /// One move, or the stones of an opening.
    Moves(Vec<Place>),
    Swap,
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
    #[error("rule {0} is not supported, only 0 (five or more), 1 (exact five) and 4 (renju)")]
    Rule(u64),
    #[error("SWAP2BOARD takes 0, 3 or 5 stones, each as x,y")]
    Opening,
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
    adviser: Adviser,
}

impl Brain {
    pub(super) fn new(dice: Dice) -> Brain {
        Brain {
            stones: None,
            listing: None,
            limits: Limits::default(),
            rule: 0,
            dice,
            adviser: Adviser::default(),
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
                let stones = stones.and_then(|stones| with_stone(stones, line, list));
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
            List::Swap2 => return self.open(listing.stones?).map(Some),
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
        self.adviser = Adviser::default();
        Reply::Ok
    }

    /// Makes a move on `stones`, which then become the position.
    fn move_on(&mut self, mut stones: Stones) -> Result<Reply, Refusal> {
        let advice = self.think(&stones, |brain, board, limits| {
            brain.adviser.advise(board, limits, &mut brain.dice)
        });
        let best = advice?.best;
        stones.put(best, Side::Brain)?;
        self.stones = Some(stones);
        Ok(Reply::Moves(vec![best]))
    }

    /// Takes the next part in an opening by swap2, which has got as far as `stones`.
    fn open(&mut self, mut stones: Stones) -> Result<Reply, Refusal> {
        stones.deal(Side::Brain);
        let places = match stones.count() {
            0 => self.think(&stones, |brain, board, limits| {
                engine::even_opening(board, 3, limits, &mut brain.dice)
            })?,
            3 | 5 => match self.think(&stones, |brain, board, limits| {
                engine::better_side(board, limits, &mut brain.dice)
            })? {
                Preference::Mover(best) => vec![best],
                Preference::Waiting => Vec::new(),
            },
            _ => return Err(Refusal::Opening),
        };
        places
            .iter()
            .try_for_each(|&it| stones.put(it, Side::Brain))?;
        // A `TURN` can only come next if the opponent is to move.
        stones.deal(Side::Opponent);
        self.stones = Some(stones);
        Ok(if places.is_empty() {
            Reply::Swap
        } else {
            Reply::Moves(places)
        })
    }

    /// What `search` finds on `stones`, within the manager's limits.
    fn think<T>(
        &mut self,
        stones: &Stones,
        search: impl FnOnce(&mut Brain, &Board, engine::Limits) -> Option<T>,
    ) -> Result<T, Refusal> {
        let asked = Instant::now();
        let board = stones.to_board(match self.rule {
            0 => Known::Standard,
            1 => Known::Exact,
            4 => Known::Renju,
            other => return Err(Refusal::Rule(other)),
        })?;
        let limits = self.limits.budget(board.size(), asked.elapsed())?;
        let found = search(self, &board, limits.until(&STOP));
        self.limits.charge(asked.elapsed());
        Ok(found.ok_or(StoneError::Over)?)
    }
}

fn with_stone(
    mut stones: Stones,
    line: Result<Command, Unreadable>,
    list: List,
) -> Result<Stones, Refusal> {
    match (line, list) {
        (Ok(Command::Stone(place, _)), List::Swap2) => stones.put(place, Side::Brain)?,
        (_, List::Swap2) => return Err(Refusal::Opening),
        (Ok(Command::Stone(place, Some(side))), _) => stones.put(place, side)?,
        _ => return Err(Refusal::InsideBoard),
    }
    Ok(stones)
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reply::Ok => write!(f, "OK"),
            Reply::Moves(places) => {
                let names = places
                    .iter()
                    .map(|place| format!("{},{}", place.x, place.y));
                write!(f, "{}", Vec::from_iter(names).join(" "))
            }
            Reply::Swap => write!(f, "SWAP"),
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
