//! What a search hands back.

use square::Place;

use super::reason::Reason;
use super::value::Value;

/// A move to play, and what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The move.
    pub best: Place,
    /// The value of the position, which `best` keeps. `None` unless proved.
    pub value: Option<Value>,
    /// What the move does.
    pub reason: Reason,
}
