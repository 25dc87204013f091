use game::{Match, Step, StepError};
use variants::{StillOpen, check_draw};

/// Why a stored step cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The match refuses it.
    #[error(transparent)]
    Step(#[from] StepError),
    /// It is a draw that play would not have allowed.
    #[error(transparent)]
    Draw(#[from] StillOpen),
}

/// What the program asks of a [`Match`] before it trusts a stored one.
pub trait MatchExt {
    /// Takes a `step` that a file gives, if play would have allowed it.
    fn replay(&mut self, step: Step) -> Result<(), ReplayError>;
}

impl MatchExt for Match {
    fn replay(&mut self, step: Step) -> Result<(), ReplayError> {
        if step == Step::Draw && !self.round().is_over() {
            check_draw(self.board())?;
        }
        Ok(self.apply(step)?)
    }
}
