//! Reads a picture of a board, and stretches it to any size.
//!
//! **Owns** the skin file formats, and the care that wide characters need.
//!
//! **Must not know** that there is a game. It deals in slots and text; the
//! module `slots` decides what goes in them.
//!
//! **Rejected:** a syntax for edges, corners, titles and repeats. The slots
//! already say it all: from one slot to the next is the part that repeats, and
//! the rest is the edge.
//!
//! ```text
//! | @ | @ |          | X | O | X | O |
//! ..^^^^...    ->    ..^^^^^^^^^^^^...
//! ```
//!
//! `read` takes a picture apart into slots, labels that count, words that
//! appear once, and the background that is left. `sheet` stretches the
//! background and puts the rest back. `looks` is what a TOML skin adds.
//! A pasted board with no slots goes through `printed` first.

mod axis;
mod definition;
mod error;
mod inset;
mod label;
mod line;
mod looks;
mod numbering;
mod read;
mod repeat;
mod sheet;

pub use definition::Drawing;
pub use error::DrawingError;
pub use looks::{Art, Look, Style};
pub use sheet::{Counting, Filling, Plan, Sheet};
