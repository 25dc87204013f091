//! How soon a win must come, for the provers that ask about one side's attack.

/// A number of the attacker's own moves, the winning one included.
pub(crate) type Moves = u8;

/// The most moves that the attacker may still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Limit(Moves);

impl Limit {
    /// As many as it needs.
    pub(crate) const NONE: Limit = Limit(Moves::MAX);

    pub(crate) fn of(moves: Moves) -> Limit {
        Limit(moves)
    }

    pub(crate) fn moves(self) -> Moves {
        self.0
    }

    pub(crate) fn allows(self, moves: Moves) -> bool {
        moves <= self.0
    }

    /// What is left once the attacker has moved.
    pub(crate) fn after_a_move(self) -> Limit {
        match self {
            Limit::NONE => self,
            Limit(moves) => Limit(moves.saturating_sub(1)),
        }
    }
}
