//! A guest on another machine as a [`Console`](player::Console), and the guest's end of the wire.
//! `docs/two-machines.md` has the protocol and the limits.
//!
//! **Owns** the code, the encrypted wire, whose turn it is to type, and keeping a guest's
//! flood or silence away from the game.
//!
//! **Must not know** the commands. The guest's seat holds a plain `Human`.
//!
//! **Rejected:** a game at each end, kept in step by their moves. Every command would then
//! have to be carried out twice, alike. The host runs the one game, and sends positions
//! in the place of pictures, so the same console also serves a guest who has only `nc`.
//!
//! Read `console.rs`, which is the console, and `message.rs`, which is what it sends.

mod chat;
mod client;
mod code;
mod connection;
mod console;
mod deadline;
mod link;
mod listener;
mod message;
mod sketch;
mod telnet;
mod turns;
mod wire;

pub use chat::{chat_in, chat_lines};
pub use client::{Client, HostMessages, JoinError};
pub use code::Code;
pub use console::{Guest, GuestHandle};
pub use link::Event;
pub use listener::Admission;
pub use message::{Preferences, Stamp, ToGuest, ToHost};
pub use sketch::{Sketch, SketchSkin};
