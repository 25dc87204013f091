//! The board and its referee.
//!
//! **Owns** the map from [`Place`](square::Place) to [`Square`](square::Square), the
//! [`Rules`], the winning [`Line`]s, whose turn it is, and the [`Outcome`].
//!
//! **Must not know** who is playing, how a board is drawn, or any I/O.
//!
//! **Rejected:** a list of winning lines made up front. It is the usual way
//! on 3x3, but 256x256 has a quarter of a million lines and one move touches
//! twenty. So the referee walks outward from the new mark, in each [`View`].

mod board;
mod line;
mod outcome;
mod referee;
mod rules;
mod rules_error;
mod set_up;
mod size;
mod variant;
mod view;
mod win_rule;

pub use board::Board;
pub use line::Line;
pub use outcome::{Outcome, Win};
pub use referee::MoveError;
pub use rules::Rules;
pub use rules_error::RulesError;
pub use set_up::SetUpError;
pub use size::Size;
pub use variant::{Standard, Variant};
pub use view::{Direction, View};
pub use win_rule::WinRule;
