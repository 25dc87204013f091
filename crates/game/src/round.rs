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
pub(crate) enum Step {
    Move(Place),
    Resign,
    Draw,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StepError {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("the round is already over")]
    Over,
    #[error("the line {0} can still be completed")]
    StillOpen(Line, Mark),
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

    pub(crate) fn early_end(&self) -> Option<Step> {
        self.early_end
    }

    /// The mark of whoever took each step so far.
    pub(crate) fn actors(&self) -> impl Iterator<Item = Mark> {
        let steps = self.board.moves().len() + usize::from(self.early_end.is_some());
        (0..steps).map(|turns| self.board.rules().mark_after(self.board.starter(), turns))
    }

    pub(crate) fn play(&mut self, place: Place) -> Result<(), MoveError> {
        match self.early_end {
            Some(_) => Err(MoveError::Over(place)),
            None => self.board.play(place),
        }
    }

    /// Takes a step for the seat whose turn it is. An error changes nothing.
    pub(crate) fn take(&mut self, step: Step) -> Result<(), StepError> {
        match step {
            Step::Move(place) => return Ok(self.play(place)?),
            _ if self.is_over() => return Err(StepError::Over),
            Step::Draw if let Some((line, mark)) = self.board.open_line() => {
                return Err(StepError::StillOpen(line, mark));
            }
            Step::Draw | Step::Resign => self.early_end = Some(step),
        }
        Ok(())
    }

    /// Takes the last step back, which makes it the turn of whoever took it.
    pub(crate) fn take_back(&mut self) -> Option<Step> {
        let early_end = self.early_end.take();
        early_end.or_else(|| self.board.take_back().map(Step::Move))
    }
}
