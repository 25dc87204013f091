//! Seats the players at a board, and runs the game.
//!
//! **Owns** a [`Round`]; a [`Match`] with its [`Table`] and [`Score`]; the loop, in
//! [`Game`]; and what the game says.
//!
//! **Must not know** flags, the real terminal or disk, or any command but `help`,
//! `resign` and `quit`. The rest plugs in as an [`Extension`] or a [`Listener`].
//!
//! **Rejected:** one `Game` class that holds the board, the score and the printing, as
//! a first attempt usually has. Here a `Match` is plain state that
//! prints nothing, so it can be cloned and saved, and `Game` is the conversation around it.

mod announcer;
mod basics;
mod extension;
mod game;
mod listener;
mod matches;
mod name;
mod round;
mod score;
mod screen;
mod session;
mod table;

pub use announcer::Announcer;
pub use extension::{Access, Event, Extension, Next, Usage};
pub use game::Game;
pub use listener::{FileError, Listener};
pub use matches::Match;
pub use name::{Name, NameError};
pub use round::{Ending, Round, Step, StepError};
pub use score::{Length, Score};
pub use screen::{MakeAnnouncer, Screen};
pub use session::Session;
pub use table::{Seat, Table, TableError};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tour.md")]
mod tour {}
