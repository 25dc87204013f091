//! Matches between two players.
//!
//! | files | job |
//! |---|---|
//! | `contest`, `tally`, `mover`, `process` | Under any rules: the games, their score, a player, and a running program |
//! | `entrant`, `program` | The players of K in a row, and the Gomocup protocol |

mod contest;
mod entrant;
mod mover;
mod process;
mod program;
mod tally;
#[cfg(test)]
mod tests;

pub use self::contest::Contest;
pub use self::entrant::{Entrant, Expert};
pub use self::mover::{Limit, Mover, Seat};
pub use self::process::{GRACE, Process};
pub use self::tally::Tally;
