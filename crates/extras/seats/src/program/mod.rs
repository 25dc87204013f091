//! A program in any language as a [`Player`](::player::Player).
//! `docs/bots.md` has the two protocols, CodinGame's and Gomocup's.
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
//! | file | job |
//! |---|---|
//! | `player` | The whole of the player. Start here |
//! | `launch` | What to run, and which protocol it speaks |
//! | `dialogue`, `codingame`, `gomocup` | What a protocol does, and the two that there are |
//! | `process`, `group` | Pipes and threads; and leaving nothing running |
//! | `fault`, `log` | Why it loses, and all that was said |

mod codingame;
mod dialogue;
mod fault;
mod gomocup;
mod group;
mod launch;
mod log;
mod player;
mod process;

pub use self::player::{IgnoresList, Program};
pub use codingame::Variable;
pub use launch::{Launch, LaunchError, Protocol};
pub use log::Log;
