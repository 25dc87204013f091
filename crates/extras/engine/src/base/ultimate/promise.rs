//! How good a move of Ultimate looks to a person, who does not search.

use super::super::marks::Seat;
use super::position::{Move, Position};
use super::spots::{Spot, Spots};

// What a move gains in its own small board.
const TAKING: i32 = 30;
const BLOCKING: i32 = 10;
const THREATENING: i32 = 5;
// What it costs by where it sends the rival.
const GIVING_A_BOARD: i32 = 26;
const GIVING_A_CHOICE: i32 = 18;
/// A small board that makes two in a line on the big one counts for this much more.
const IN_LINE: i32 = 10;

/// What somebody notices about a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// The lines in its own small board.
    pub(crate) lines: bool,
    /// Where it sends the rival.
    pub(crate) sending: bool,
}

impl Sight {
    pub(crate) const FULL: Sight = Sight {
        lines: true,
        sending: true,
    };
}

impl Position {
    /// More is better. `made` must be legal.
    pub(crate) fn promise(&self, made: Move, sight: Sight) -> i32 {
        let next = self.after(made);
        let gain = if sight.lines {
            self.gain(made, &next)
        } else {
            0
        };
        let cost = if sight.sending {
            next.advantage_given()
        } else {
            0
        };
        gain - cost
    }

    fn gain(&self, made: Move, next: &Position) -> i32 {
        let (mover, Move { board, square }) = (self.mover(), made);
        if next.won(mover).has(board) {
            return TAKING + self.in_line(mover, board);
        }
        let blocks = self.taking(self.rival(), board).has(square);
        let threatens = !(next.taking(mover, board) & !self.taking(mover, board)).is_empty();
        BLOCKING * i32::from(blocks) + THREATENING * i32::from(threatens)
    }

    /// What the last move has handed to the mover.
    fn advantage_given(&self) -> i32 {
        let mover = self.mover();
        let boards = self.playable().into_iter();
        let takeable = boards.filter(|&board| !self.taking(mover, board).is_empty());
        let board = takeable
            .map(|board| GIVING_A_BOARD + self.in_line(mover, board))
            .max();
        board.unwrap_or(0) + GIVING_A_CHOICE * i32::from(self.sent_to().is_none())
    }

    fn in_line(&self, seat: Seat, board: Spot) -> i32 {
        let with_it = self.won(seat) | Spots::only(board);
        let new = with_it.completing() & !self.won(seat).completing() & self.open();
        IN_LINE * i32::from(!new.is_empty())
    }
}
