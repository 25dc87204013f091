//! The board as referee: may this move be made, and which lines has it completed?

use square::{Mark, Place};

use crate::{Board, Direction, Line, Size, View};

/// Why a move is not allowed.
// In a message, `{0}` and `.0` both stand for the first value that the case holds.
// That shorthand belongs to `thiserror`, and is not Rust that works elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The board has no such square.
    #[error("{0} is off the board, which runs from a1 to {corner}", corner = .1.far_corner())]
    OffTheBoard(Place, Size),
    /// The square already holds this mark.
    #[error("{0} is taken")]
    Taken(Place, Mark),
    /// Play has ended.
    #[error("{0} comes after the end of the round")]
    Over(Place),
    /// The variant forbids it, for this reason.
    #[error("{0}")]
    Forbidden(String),
}

impl Board {
    /// Refuses a move that the rules do not allow, without making it.
    pub fn check_move(&self, place: Place) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::Over(place));
        }
        if !self.size().contains(place) {
            return Err(MoveError::OffTheBoard(place, self.size()));
        }
        if !self.variant().allows(self, place) {
            return Err(MoveError::Forbidden(self.variant().why_not(self, place)));
        }
        match self.mark_at(place) {
            Some(mark) => Err(MoveError::Taken(place, mark)),
            None => Ok(()),
        }
    }

    /// The squares that may be played now, in reading order.
    pub fn legal_moves(&self) -> Vec<Place> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let is_allowed = |place: &Place| self.variant().allows(self, *place);
        self.free_places().filter(is_allowed).collect()
    }

    /// The mark that the next move takes off the board. The standard game has none.
    pub fn next_removal(&self) -> Option<Place> {
        match self.outcome() {
            Some(_) => None,
            None => self.variant().removes(self),
        }
    }

    /// Each run of equal marks through `place` that is long enough to win, in its full length.
    pub fn complete_lines_through(&self, place: Place) -> Vec<Line> {
        let mut lines = Vec::new();
        // Thanks to the views, rows and diagonals need no code of their own.
        for direction in Direction::ALL {
            let view = View::new(self.size(), direction);
            if let Some(run) = self.run_through(place, view)
                && run.length() >= self.rules().line_length(direction)
            {
                lines.push(run);
            }
        }
        lines
    }

    /// The run of equal marks around `place`, in one column of `view`.
    fn run_through(&self, place: Place, view: View) -> Option<Line> {
        let mark = self.mark_at(place)?;

        // Walk up the column while there is a square above and it has the same mark.
        // `while let` repeats while the pattern fits, and `&&` adds a test.
        let mut first = place;
        while let Some(above) = view.above(first)
            && self.mark_at(above) == Some(mark)
        {
            first = above;
        }

        // Then walk down it in the same way.
        let mut last = place;
        while let Some(below) = view.below(last)
            && self.mark_at(below) == Some(mark)
        {
            last = below;
        }
        view.line_between(first, last)
    }
}
