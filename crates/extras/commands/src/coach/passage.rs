//! What the coach hands back, for its caller to print and draw.

use std::collections::BTreeMap;

use board::Board;
use square::Place;

/// A later move would widen every square.
const MAX_SHOWN: usize = 9;

/// One part of what the coach has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum Passage {
    /// A paragraph, which may be wrapped.
    Text(String),
    /// A board to draw.
    Diagram(Diagram),
}

/// A board with notes in some of its empty squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The position.
    pub board: Board,
    /// What to write in place of a dot.
    pub notes: BTreeMap<Place, String>,
}

impl Diagram {
    /// `board`, with no notes.
    pub fn of(board: &Board) -> Diagram {
        Diagram::of_line(board, &[])
    }

    /// `board`, with the first moves of `line` on it.
    pub(crate) fn of_line(board: &Board, line: &[Place]) -> Diagram {
        let mut notes = BTreeMap::new();
        for (number, &place) in (1..=MAX_SHOWN).zip(line) {
            // Under vanishing a square can be played again. It shows its first turn.
            notes.entry(place).or_insert_with(|| ordinal(number));
        }
        let board = board.clone();
        Diagram { board, notes }
    }
}

/// `1st`. A bare number on a square would look like the one to type for it.
pub(crate) fn ordinal(number: usize) -> String {
    let ending = match number {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}
