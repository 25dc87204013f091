//! A program in any language as a [`Player`](::player::Player).
//! `docs/bots.md` has the protocol, which is CodinGame's.
//!
//! **Owns** starting the program, talking to it, and saying why it has lost.
//!
//! **Must not know** matches, skins or files. The game asks it for a move just as
//! it asks a human.
//!
//! **Rejected:** telling players of each `undo` and each new round. Every player
//! would have to care, for the sake of one. The board already shows whether it
//! follows on from what the program was last told.
//!
//! Read `player.rs`, which is the whole of the player. `protocol.rs` writes and
//! reads the lines, and `process.rs` is pipes and threads.

mod player;
mod process;
mod protocol;

pub use self::player::Program;
pub use protocol::Variable;
