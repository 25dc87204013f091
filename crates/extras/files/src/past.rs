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

/// What the program asks of a [`Match`] before it trusts or replaces a stored one.
pub trait MatchExt {
    /// Takes a `step` that a file gives, if play would have allowed it.
    fn replay(&mut self, step: Step) -> Result<(), ReplayError>;

    /// Whether `later` could be this same match, played further or not at all.
    fn leads_to(&self, later: &Match) -> bool;
}

impl MatchExt for Match {
    fn replay(&mut self, step: Step) -> Result<(), ReplayError> {
        if step == Step::Draw && !self.round().is_over() {
            check_draw(self.board())?;
        }
        Ok(self.apply(step)?)
    }

    fn leads_to(&self, later: &Match) -> bool {
        let is_same_match = self.seed == later.seed
            && self.rules() == later.rules()
            && self.table().names() == later.table().names()
            && self.table().markers() == later.table().markers();
        if !is_same_match {
            return false;
        }
        if self.round_number() != later.round_number() {
            return self.round_number() < later.round_number();
        }
        self.board().set_up_marks() == later.board().set_up_marks()
            && later.board().moves().starts_with(self.board().moves())
    }
}
