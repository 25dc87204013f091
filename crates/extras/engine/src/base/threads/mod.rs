//! All that threads share. `docs/engine/threads.md` says why it is done this way.
//!
//! Every thread runs the same search on the same question, with a table of its own.
//!
//! | file | job |
//! |---|---|
//! | `workers` | Starts the threads, and stops them when there is an answer |
//! | `link` | Lets them keep out of each other's way, and pass on what they find |
//! | `memory` | Keeps a table and a link together |

mod link;
mod memory;
mod workers;

pub(crate) use self::link::{Link, WORTH_SHARING};
pub(crate) use self::memory::Memory;
pub(crate) use self::workers::Workers;
