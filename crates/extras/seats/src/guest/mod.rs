//! A guest on another machine as a [`Console`](player::Console).
//! `docs/two-machines.md` has the limits.
//!
//! **Owns** the code, the connections, and keeping a guest's flood or silence
//! away from the game.
//!
//! **Must not know** what game is played. The guest's seat holds a plain `Human`.
//!
//! **Rejected:** sending moves, for a game at each end to draw. Both ends would
//! need this program, in releases that agree. Sending the very lines that a local
//! player would see lets `nc` be the client.
//!
//! Read `console.rs`, which is the console. `listener.rs` lets guests in, `link.rs` is
//! what the game shares with their threads, and `connection.rs` writes to a socket.

mod code;
mod connection;
mod console;
mod hello;
mod link;
mod listener;

pub use code::Code;
pub use console::{Event, GOODBYE, Guest, GuestHandle, chat_in};
pub use hello::ClientOptions;
pub use listener::{ASK_FOR_CODE, WRONG_CODE};
