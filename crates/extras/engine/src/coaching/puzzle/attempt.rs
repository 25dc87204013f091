//! The defender's side of a puzzle.

use board::{Board, MoveError};
use square::Place;

use super::problem::Puzzle;
use crate::base::{Limits, Meter, is_over};
use crate::expert::{MEMORY, Oracle};

/// A puzzle that is being solved. The win is always still in reach.
pub struct Attempt {
    board: Board,
    moves_left: usize,
    oracle: Oracle,
}

/// What comes of a move in an [`Attempt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It wins the round.
    Solved,
    /// It still wins in time. This is the longest defence, and both are played.
    Defence(Place),
    /// After this answer there is no win in time. Neither is played.
    Refutation(Place),
    /// It was the last move allowed, and does not win. It is not played.
    TooSlow,
}

impl Attempt {
    /// Begins `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Attempt {
        Attempt {
            board: puzzle.board().clone(),
            moves_left: puzzle.length(),
            oracle: Oracle::new(puzzle.board().rules()),
        }
    }

    /// The position, with the solver to move until it is solved.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many more moves the solver may make.
    pub fn moves_left(&self) -> usize {
        self.moves_left
    }

    /// The first move of the quickest win; `None` once it is solved.
    pub fn winning_move(&mut self) -> Option<Place> {
        let found = self
            .oracle
            .quickest_win(&self.board, self.moves_left, &mut unlimited());
        found.ok()?
    }

    /// Tries a move of the solver's. Any that still wins in time is accepted.
    pub fn play(&mut self, place: Place) -> Result<Reply, MoveError> {
        let mut after = self.board.clone();
        after.play(place)?;
        let (within, meter) = (self.moves_left - 1, &mut unlimited());

        let reply = if after.winner() == Some(self.board.turn()) {
            Reply::Solved
        } else if within == 0 || is_over(&after) {
            return Ok(Reply::TooSlow);
        } else if let Ok(Some(escape)) = self.oracle.refutation(&after, within, meter) {
            return Ok(Reply::Refutation(escape));
        } else if let Ok(Some(defence)) = self.oracle.longest_defence(&after, within, meter) {
            after.play(defence)?;
            // In Ultimate, the only move left may close the last board and lose the count.
            match after.outcome() {
                Some(_) => Reply::Solved,
                None => Reply::Defence(defence),
            }
        } else {
            unreachable!("an unfinished board has a move, and there is no limit on the work")
        };
        (self.board, self.moves_left) = (after, within);
        Ok(reply)
    }
}

/// An answer must be exact, and is no harder than the proof of the puzzle.
fn unlimited() -> Meter {
    Meter::start(Limits::nodes(u64::MAX).with_memory(MEMORY))
}
