//! The variants that come with the game.
//!
//! **Owns** a type for each that implements [`Variant`](board::Variant); the closed list
//! of them, [`Known`]; and what other crates may ask of their rules and boards.
//!
//! **Must not know** who is playing, how a board is drawn, or any I/O.
//!
//! **Rejected:** flags on the trait, such as `has_gravity()`. A variant from outside could
//! set one and have other rules besides, and a fast search would then prove what is
//! false. [`Known::of`] goes by the Rust type, which nobody can claim.

mod exact;
mod foul;
mod gravity;
mod known;
mod misere;
mod open_line;
mod preset;
mod renju;
mod rows_from;
mod rules_ext;
mod small_board;
mod ultimate;
mod vanishing;

pub use exact::Exact;
pub use foul::Foul;
pub use gravity::{Gravity, GravityBoard};
pub use known::{Known, UnknownVariant};
pub use misere::Misere;
pub use open_line::{StillOpen, check_draw};
pub use preset::Preset;
pub use renju::{Renju, RenjuBoard};
pub use rows_from::{RowsFrom, UnknownSide};
pub use rules_ext::{MovesBy, RulesExt};
pub use small_board::{SmallBoard, SmallBoardState};
pub use ultimate::{Ultimate, UltimateBoard};
pub use vanishing::Vanishing;
