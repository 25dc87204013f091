//! A puzzle, and the reasons why there may be none.

use std::fmt;
use std::ops::RangeInclusive;

use board::{Board, Rules};
use square::Place;
use variants::{Known, RulesExt};

use super::maker;

/// A position from a game, and its proved solution.
///
/// ```
/// use board::Rules;
/// use engine::Puzzle;
///
/// let puzzle = Puzzle::make(Rules::default(), 2, 1)?;
/// let mut board = puzzle.board().clone();
/// for &place in puzzle.solution() {
///     board.play(place)?;
/// }
/// assert_eq!(board.winner(), Some(puzzle.board().turn()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    solution: Vec<Place>,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    /// The number of moves is not one of [`Puzzle::LENGTHS`].
    Length,
    /// The rules are not for two seats, or are of a variant that has no puzzles.
    Rules,
    /// None turned up within a fixed amount of work. The rules may hold none.
    NotFound,
}

impl Puzzle {
    /// How many moves of its own the winner may need.
    pub const LENGTHS: RangeInclusive<usize> = 1..=6;

    /// A win in `length` under `rules`. The work is counted and not timed, so
    /// a `seed` gives the same puzzle on every machine.
    pub fn make(rules: Rules, length: usize, seed: u64) -> Result<Puzzle, PuzzleError> {
        if !Puzzle::LENGTHS.contains(&length) {
            return Err(PuzzleError::Length);
        }
        if rules.seats() != 2 || rules.is(Known::Misere) {
            return Err(PuzzleError::Rules);
        }
        let (board, solution) = maker::make(rules, length, seed).ok_or(PuzzleError::NotFound)?;
        Ok(Puzzle { board, solution })
    }

    /// The position, with the moves that led to it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many moves of its own the side to move needs.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// The moves of both sides to the end, against the longest defence.
    pub fn solution(&self) -> &[Place] {
        &self.solution
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            PuzzleError::Length => "a puzzle is a win in 1 to 6 moves",
            PuzzleError::Rules => "puzzles are for two players, in any variant but misere",
            PuzzleError::NotFound => "no such puzzle was found, and these rules may hold none",
        })
    }
}

impl std::error::Error for PuzzleError {}
