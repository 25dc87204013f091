//! What a line that is longer than it need be does.

use board::{Board, Rules};
use square::Mark;
use variants::{Known, RenjuBoard};

use super::terms::Terms;

/// What comes of more marks in a row than the rules ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overline {
    Wins,
    /// As under exact, and for Black under renju.
    DoesNotWin,
}

impl Overline {
    /// For the seat that plays `mark` on `board`.
    pub(crate) fn of(board: &Board, mark: Mark) -> Overline {
        match Terms::of(board.rules()).map(|terms| terms.variant) {
            Some(Known::Exact) => Overline::DoesNotWin,
            Some(Known::Renju) if mark == board.black() => Overline::DoesNotWin,
            _ => Overline::Wins,
        }
    }

    /// Whether it wins for every seat. If not, a mark can hurt its owner.
    pub(crate) fn always_wins(rules: Rules) -> bool {
        let variant = Terms::of(rules).map(|terms| terms.variant);
        !matches!(variant, Some(Known::Exact | Known::Renju))
    }
}
