//! Reads a picture of a 2x2 board, and stretches it to any size.
//!
//! **Owns** the skin file format, and the care that wide characters need.
//!
//! **Must not know** that there is a game. It deals in slots and text; the
//! `display` crate decides what goes in them.
//!
//! **Rejected:** a syntax for edges, corners and repeats. The four slots
//! already say it all: from one slot to the next is the part that repeats, and
//! the rest is the edge.
//!
//! ```text
//! | @ | @ |          | X | O | X | O |
//! ..^^^^...    ->    ..^^^^^^^^^^^^...
//! ```

mod drawing;
mod parse;
mod sheet;

pub use drawing::Drawing;
pub use parse::DrawingError;
pub use sheet::{Filling, Sheet};
