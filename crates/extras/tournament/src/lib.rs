//! Everybody against everybody. `docs/tournaments.md` is the manual.
//!
//! **Owns** who plays whom from which opening; playing those games, several at once; the
//! standings; and the folder that keeps the games and a report for each entrant.
//!
//! **Must not know** flags, the terminal, or either protocol. An entrant is only a way to
//! make a [`Player`](player::Player).
//!
//! **Rejected:** a journal of results beside the games. The two could disagree after a kill.
//! A game is over when its file exists, and all else is worked out from those files.
//!
//! | file | job |
//! |---|---|
//! | `entrant`, `openings`, `plan` | Who plays, from where, and in what order |
//! | `referee`, `runner` | One game, and all of them |
//! | `standings`, `elo`, `tables` | What the games add up to, and that in print |
//! | `folder`, `report` | What is kept |

mod elo;
mod entrant;
mod folder;
mod openings;
mod plan;
mod referee;
mod report;
mod runner;
mod standings;
mod tables;

pub use entrant::{Entrant, EntryError, Source};
pub use folder::{Folder, FolderError};
pub use openings::Openings;
pub use plan::{Fixture, Plan, PlanError};
pub use referee::{Ending, Played};
pub use runner::{Results, run};
pub use standings::{Record, Standing};
