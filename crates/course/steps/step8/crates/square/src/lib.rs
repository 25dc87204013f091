//! Where a square is, and what is in it. It needs no other crate.

mod square;

pub use square::{Mark, Place, Square};
