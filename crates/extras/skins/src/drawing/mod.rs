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
//! What does not repeat is lifted off first, and put back last. `read` lifts the labels
//! that count and the words that appear once. `sheet` stretches the background that is left,
//! and fills in the words' fields. `printed` uses the same idea to find a pasted board's squares.

mod anchor;
pub(crate) mod axis;
mod definition;
mod entry;
mod error;
mod file;
pub(crate) mod glyph;
pub(crate) mod inset;
mod label;
pub(crate) mod line;
mod looks;
pub(crate) mod numbering;
pub(crate) mod read;
mod repeat;
mod sheet;

pub use definition::Drawing;
pub use error::DrawingError;
pub(crate) use file::MAX_TOML_BYTES;
pub use looks::{Art, Look, Looks, Style};
pub use sheet::{Counting, Field, Filling, Plan, Sheet};
