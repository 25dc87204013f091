use board::{Board, Line, MoveError, Outcome, Win};
use square::{Mark, Place};

/// One board, played until somebody wins, resigns or calls a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    board: Board,
    early_end: Option<Step>,
}

/// Something that a seat does on its turn to move a round on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It marks this square.
    Move(Place),
    /// It gives the round up.
    Resign,
    /// It ends a round that nobody can win.
    Draw,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The board refuses the move.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The round has ended.
    #[error("the round is already over")]
    Over,
    /// It is too soon for a draw, with this line open.
    #[error("it is too soon for a draw: the line {0} can still be completed")]
    StillOpen(Line),
}

/// How a round has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending<'a> {
    /// Somebody completed a line.
    Won(&'a Win),
    /// The seat with this mark gave up.
    Resigned(Mark),
    /// The board filled, or no line was left to complete.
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
        match (self.board.outcome(), self.early_end) {
            (Some(Outcome::Won(win)), _) => Some(Ending::Won(win)),
            (Some(Outcome::Drawn), _) | (_, Some(Step::Draw)) => Some(Ending::Drawn),
            (_, Some(Step::Resign)) => Some(Ending::Resigned(self.board.turn())),
            _ => None,
        }
    }

    /// Who won. A resignation makes a winner only between two.
    pub fn winner(&self) -> Option<Mark> {
        let rules = self.board.rules();
        match self.ending()? {
            Ending::Won(win) => Some(win.mark()),
            Ending::Resigned(mark) if rules.seats() == 2 => Some(rules.mark_after(mark, 1)),
            Ending::Resigned(_) | Ending::Drawn => None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// The mark of whoever took each step so far.
    pub(crate) fn actors(&self) -> impl Iterator<Item = Mark> {
        let steps = self.board.moves().len() + usize::from(self.early_end.is_some());
        (0..steps).map(|turns| self.board.rules().mark_after(self.board.starter(), turns))
    }

    pub(crate) fn take(&mut self, step: Step) -> Result<(), StepError> {
        match step {
            _ if self.is_over() => return Err(StepError::Over),
            Step::Move(place) => self.board.play(place)?,
            Step::Draw => match self.board.open_line() {
                Some(line) => return Err(StepError::StillOpen(line)),
                None => self.early_end = Some(step),
            },
            Step::Resign => self.early_end = Some(step),
        }
        Ok(())
    }

    /// Takes the last step back, which makes it the turn of whoever took it.
    pub(crate) fn take_back(&mut self) -> Option<Step> {
        let early_end = self.early_end.take();
        early_end.or_else(|| self.board.take_back().map(Step::Move))
    }
}
