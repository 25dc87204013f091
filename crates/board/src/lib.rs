//! The board and its referee.
//!
//! **Owns** the map from [`Place`](square::Place) to
//! [`Square`](square::Square), the [`Rules`] and their [`Variant`], the
//! winning [`Line`]s, whose
//! turn it is, and the [`Outcome`].
//!
//! **Must not know** who is playing, how a board is drawn, or any I/O.
//!
//! **Rejected:** a list of winning lines made up front. It is the usual way
//! on 3x3, but 256x256 has a quarter of a million lines and one move touches
//! twenty. So lines come from an iterator, and [`View`] finds them.
//!
//! Read `size.rs` and `rules.rs`, then `view.rs` and `line.rs`, then `board.rs`
//! and `referee.rs`. The rest can wait: `variant/` has one file for each
//! variant's rule, `open_line.rs` spots a draw early, and `set_up.rs` starts
//! from a given position.

mod board;
mod line;
mod open_line;
mod outcome;
mod referee;
mod rules;
mod set_up;
mod size;
mod variant;
mod view;
mod win_rule;

pub use board::Board;
pub use line::Line;
pub use outcome::{Outcome, Win};
pub use referee::MoveError;
pub use rules::{Rules, RulesError};
pub use set_up::SetUpError;
pub use size::Size;
pub use variant::Variant;
pub use view::{Direction, View};
pub use win_rule::WinRule;
