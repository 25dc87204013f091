//! Who can take a seat in the shipped game: ten levels of computer, another program, and a guest.
//!
//! **Owns** the [`Level`]s, as strategies for [`player::Computer`]; a [`program`] as a player; a
//! [`guest`] as a console; and [`Kind`], which names them in flags and files.
//!
//! **Must not know** skins, files or commands.
//!
//! **Rejected:** a method on `Player` that tells its kind. The loop would come to branch
//! on it. Only flags and files need to know, and [`Kind::of`] tells them by the Rust type.

mod computers;
mod deciding;
pub mod guest;
mod habits;
mod kind;
mod level;
pub mod program;
mod seat_choice;
mod seating;
mod strategy;
pub mod swap2;

pub use computers::{adjust_auto_levels, computers, equip_computers, replace_computers};
pub use kind::{Kind, KindError};
pub use level::Level;
pub use seat_choice::{ChoiceError, SeatChoice};
pub use seating::{first_starter, new_match, with_seat};
