//! The board and its referee.
//!
//! **Owns** the map from [`Place`](square::Place) to
//! [`Square`](square::Square), the [`Rules`], the winning [`Line`]s, whose
//! turn it is, and the [`Outcome`].
//!
//! **Must not know** who is playing, how a board is drawn, or any I/O.
//!
//! **Rejected:** a list of winning lines made up front. It is the usual way
//! on 3x3, but 256x256 has a quarter of a million lines and one move touches
//! twenty. So lines come from an iterator, and [`View`] finds them.
//!
//! Read `size.rs` and `rules.rs`, then `view.rs` and `line.rs`, then `board.rs`.

mod board;
mod line;
mod outcome;
mod rules;
mod size;
mod view;

pub use board::{Board, MoveError};
pub use line::Line;
pub use outcome::{Outcome, Win};
pub use rules::{Rules, RulesError, WinRule};
pub use size::Size;
pub use view::{Direction, View};
