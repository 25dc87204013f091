//! How the network is told the rule.

use crate::base::Overline;
use crate::shapes::Duel;

/// The rule that one seat plays by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A longer line wins too.
    FiveOrMore,
    /// For neither seat does it.
    Exact,
    /// Under renju, the seat with forbidden moves.
    Black,
    /// Its rival.
    White,
}

impl Role {
    /// How many there are.
    pub const COUNT: usize = 4;

    pub(crate) fn by_seat(duel: &Duel) -> [Role; 2] {
        [0, 1].map(|seat| match seat ^ duel.turn() {
            turns if duel.is_restricted(turns) => Role::Black,
            turns if duel.is_restricted(1 - turns) => Role::White,
            _ if duel.goal(seat, 0).overline == Overline::Wins => Role::FiveOrMore,
            _ => Role::Exact,
        })
    }
}
