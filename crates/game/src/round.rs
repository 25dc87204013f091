use board::{Board, MoveError, Outcome, Win};
use square::{Mark, Place};

/// One board, played until somebody wins or resigns, or it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    board: Board,
    /// Any step but a move that ended it. The board knows nothing of those.
    early_end: Option<Step>,
}

/// Something that a seat does to move a round on, as data that can be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// It marks this square.
    Move(Place),
    /// It gives the round up.
    Resign,
    /// It loses by a fault, for this cause.
    Forfeit(String),
    /// It ends the round with no winner.
    Draw,
}

/// Why a step cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// The board refuses the move.
    // `transparent` passes its message on. `#[from]` lets `?` wrap a `MoveError` in this case.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The round has ended.
    #[error("the round is already over")]
    Over,
}

/// How a round has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending<'a> {
    /// On the board, from which the `Win` is borrowed.
    Won(&'a Win),
    /// The seat with this mark gave up.
    Resigned(Mark),
    /// The seat with this mark lost by a fault, for this cause.
    Forfeited(Mark, &'a str),
    /// Nobody won.
    Drawn,
}

impl Round {
    pub(crate) fn new(board: Board) -> Round {
        let early_end = None;
        Round { board, early_end }
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How it ended; `None` while it goes on.
    pub fn ending(&self) -> Option<Ending<'_>> {
        match (&self.early_end, self.board.outcome()) {
            // Resigning makes no move, so it is still the turn of whoever did it.
            (Some(Step::Resign), _) => Some(Ending::Resigned(self.board.turn())),
            (Some(Step::Forfeit(cause)), _) => Some(Ending::Forfeited(self.board.turn(), cause)),
            (Some(Step::Draw), _) | (_, Some(Outcome::Drawn)) => Some(Ending::Drawn),
            (_, Some(Outcome::Won(win))) => Some(Ending::Won(win)),
            (Some(Step::Move(_)) | None, None) => None,
        }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Who won. A resignation or a forfeit makes a winner only between two.
    pub fn winner(&self) -> Option<Mark> {
        let rules = self.board.rules();
        match self.ending()? {
            Ending::Won(win) => Some(win.mark()),
            Ending::Drawn => None,
            _ => (rules.seats() == 2).then(|| rules.mark_after(self.board.turn(), 1)),
        }
    }

    pub(crate) fn apply(&mut self, step: Step) -> Result<(), StepError> {
        if self.is_over() {
            return Err(StepError::Over);
        }
        match step {
            Step::Move(place) => self.board.play(place)?,
            Step::Resign | Step::Forfeit(_) | Step::Draw => self.early_end = Some(step),
        }
        Ok(())
    }

    pub(crate) fn take_back(&mut self) -> Option<Step> {
        // `take` moves the value out of an `Option`, and leaves `None` there.
        let early_end = self.early_end.take();
        early_end.or_else(|| self.board.take_back().map(Step::Move))
    }
}
